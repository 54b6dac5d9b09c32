#pragma once

#include <QPointF>

#include <cstdint>
#include <span>

namespace semascope::taxonomy {

/// How a line is drawn. Lengths are in pixels.
struct InkStroke
{
    /// 0xAARRGGBB, not premultiplied.
    std::uint32_t colour = 0;
    double startWidth = 1;
    double endWidth = 1;
    /// A gap of 0 makes it solid.
    double dash = 0;
    double gap = 0;
};

/// Draws smooth lines and dots straight into opaque 32-bit pixels. A frame of the disk has thousands, and
/// QPainter spends several times longer on setting each one up than this does on drawing it.
class RasterInk
{
public:
    /// There are \a ratio pixels to a unit of the coordinates given later.
    RasterInk(std::uint32_t *pixels, int width, int height, double ratio)
        : m_pixels(pixels), m_width(width), m_height(height), m_ratio(ratio)
    {
    }

    void line(std::span<const QPointF> points, const InkStroke &stroke) const;
    void dot(const QPointF &centre, double radius, std::uint32_t colour) const;

private:
    /// \a travelled is the length of the line before this piece.
    void piece(QPointF from, QPointF to, const InkStroke &stroke, double travelled) const;

    std::uint32_t *m_pixels;
    int m_width;
    int m_height;
    double m_ratio;
};

} // namespace semascope::taxonomy
