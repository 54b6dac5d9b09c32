#include "rasterink.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace {

/// \a opacity is from 0 to 256. Red and blue are mixed in one multiplication.
inline void mixInto(std::uint32_t &pixel, std::uint32_t colour, std::uint32_t opacity)
{
    const auto mixed = [&](std::uint32_t mask) {
        return (((colour & mask) * opacity + (pixel & mask) * (256 - opacity)) >> 8) & mask;
    };
    pixel = 0xFF000000 | mixed(0xFF00FF) | mixed(0xFF00);
}

int pixelWithin(double coordinate, int size)
{
    return int(std::clamp(coordinate, 0.0, double(size)));
}

} // namespace

void RasterInk::line(std::span<const QPointF> points, const InkStroke &stroke) const
{
    const auto widthAt = [&](std::size_t index) {
        return m_ratio * (stroke.startWidth +
                          (stroke.endWidth - stroke.startWidth) * double(index) / double(points.size() - 1));
    };
    double travelled = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QPointF along = m_ratio * (points[index] - points[index - 1]);
        piece(
            m_ratio * points[index - 1], m_ratio * points[index],
            {stroke.colour, widthAt(index - 1), widthAt(index), m_ratio * stroke.dash, m_ratio * stroke.gap},
            travelled);
        travelled += std::sqrt(QPointF::dotProduct(along, along));
    }
}

// For each pixel along the longer axis, it covers a short run along the other.
void RasterInk::piece(QPointF from, QPointF to, const InkStroke &stroke, double travelled) const
{
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (isSteep) {
        from = from.transposed();
        to = to.transposed();
    }
    const double run = to.x() - from.x();
    if (!(std::abs(run) > 1e-6))
        return;
    const std::ptrdiff_t alongStride = isSteep ? m_width : 1;
    const std::ptrdiff_t acrossStride = isSteep ? 1 : m_width;
    const int alongSize = isSteep ? m_height : m_width;
    const int acrossSize = isSteep ? m_width : m_height;
    const double slope = (to.y() - from.y()) / run;
    const double stretch = std::sqrt(1 + slope * slope);
    const double taper = (stroke.endWidth - stroke.startWidth) / run;
    const int opacity = int(stroke.colour >> 24);

    const int end = pixelWithin(std::max(from.x(), to.x()) + 0.5, alongSize);
    int along = pixelWithin(std::min(from.x(), to.x()) + 0.5, alongSize);
    // The two edges of the line, in 65,536ths of a pixel.
    const auto fixed = [](double value) { return std::int64_t(value * 65536); };
    const double gone = along + 0.5 - from.x();
    const double half = stretch * (stroke.startWidth + taper * gone) / 2;
    std::int64_t low = fixed(from.y() + slope * gone - half);
    std::int64_t high = fixed(from.y() + slope * gone + half);
    const std::int64_t lowStep = fixed(slope - stretch * taper / 2);
    const std::int64_t highStep = fixed(slope + stretch * taper / 2);
    const std::int64_t limit = std::int64_t(acrossSize) << 16;
    const double period = stroke.dash + stroke.gap;

    for (; along < end; ++along, low += lowStep, high += highStep) {
        if (stroke.gap > 0) {
            const double periods = (travelled + stretch * std::abs(along + 0.5 - from.x())) / period;
            if ((periods - double(std::int64_t(periods))) * period > stroke.dash)
                continue;
        }
        const std::int64_t last = std::min(high, limit);
        for (std::int64_t at = std::max<std::int64_t>(low, 0); at < last;) {
            const std::int64_t next = std::min((at | 0xFFFF) + 1, last);
            mixInto(m_pixels[along * alongStride + (at >> 16) * acrossStride], stroke.colour,
                    std::uint32_t((next - at) * (opacity + 1) >> 16));
            at = next;
        }
    }
}

void RasterInk::dot(const QPointF &centre, double radius, std::uint32_t colour) const
{
    const QPointF middle = m_ratio * centre;
    // A dot smaller than a pixel grows fainter instead.
    const double reach = std::max(m_ratio * radius, 0.7) + 0.5;
    const double opacity = ((colour >> 24) + 1) * std::min(1.0, m_ratio * radius / 0.7);
    const int right = pixelWithin(middle.x() + reach + 0.5, m_width);
    const int bottom = pixelWithin(middle.y() + reach + 0.5, m_height);
    for (int y = pixelWithin(middle.y() - reach + 0.5, m_height); y < bottom; ++y) {
        for (int x = pixelWithin(middle.x() - reach + 0.5, m_width); x < right; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - middle;
            const double cover = std::clamp(reach - std::sqrt(QPointF::dotProduct(offset, offset)), 0.0, 1.0);
            mixInto(m_pixels[std::ptrdiff_t(y) * m_width + x], colour, std::uint32_t(cover * opacity));
        }
    }
}

} // namespace semascope::taxonomy
