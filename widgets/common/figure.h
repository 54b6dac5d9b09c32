#pragma once

#include <QImage>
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

    /// At twice its size, so that it stays sharp in print.
    QImage image() const;
    /// Paints it as PNG, SVG or PDF, by the extension, and returns the work that writes the file, which any
    /// thread may do. Both throw a Failure.
    std::function<void()> saving(const QString &path) const;
};

QByteArray pngOf(const QImage &image);

} // namespace semascope
