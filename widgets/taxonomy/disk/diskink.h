#pragma once

#include "rasterink.h"

#include <QColor>

#include <optional>

class QImage;
class QPainter;

namespace semascope::taxonomy {

/// The disk's lines and dots: as pixels for the screen, or through a painter for a saved figure.
class DiskInk
{
public:
    /// In the format RGB32.
    explicit DiskInk(QImage &image);
    explicit DiskInk(QPainter &painter) : m_painter(&painter) {}

    void line(std::span<const QPointF> points, const InkStroke &stroke) const;
    void dot(const QPointF &centre, double radius, QRgb colour) const;

private:
    std::optional<RasterInk> m_raster;
    QPainter *m_painter = nullptr;
};

} // namespace semascope::taxonomy
