#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;
class QWidget;

namespace semascope {

/// A picture that can be drawn on any device.
struct Figure
{
    QSize size;
    /// Fills the rectangle from (0, 0) to size. Empty if there is no figure.
    std::function<void(QPainter &)> paint;

    /// The widget as it is on screen.
    static Figure of(QWidget *widget);

    /// As PNG, SVG or PDF, by the extension. Throws a Failure.
    void save(const QString &path) const;
};

} // namespace semascope
