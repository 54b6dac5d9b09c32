#include "diskink.h"

#include <QPainter>

namespace semascope::taxonomy {
namespace {

QPolygonF taperedOutline(std::span<const QPointF> points, const InkStroke &stroke)
{
    QPolygonF outline(2 * std::ssize(points));
    const std::size_t last = points.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        const QPointF along = points[std::min(index + 1, last)] - points[std::max<std::size_t>(index, 1) - 1];
        const double half = std::lerp(stroke.startWidth, stroke.endWidth, double(index) / double(last)) / 2;
        const QPointF aside =
            QPointF(-along.y(), along.x()) * half / std::max(std::hypot(along.x(), along.y()), 1e-9);
        outline[qsizetype(index)] = points[index] + aside;
        outline[qsizetype(2 * last + 1 - index)] = points[index] - aside;
    }
    return outline;
}

} // namespace

DiskInk::DiskInk(QImage &image)
    : m_raster(std::in_place, reinterpret_cast<QRgb *>(image.bits()), image.width(), image.height(),
               image.devicePixelRatio())
{
}

void DiskInk::line(std::span<const QPointF> points, const InkStroke &stroke) const
{
    if (m_raster) {
        m_raster->line(points, stroke);
    } else if (stroke.startWidth != stroke.endWidth) {
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(QColor::fromRgba(stroke.colour));
        m_painter->drawPolygon(taperedOutline(points, stroke), Qt::WindingFill);
    } else {
        QPen pen(QColor::fromRgba(stroke.colour), stroke.startWidth, Qt::SolidLine, Qt::FlatCap);
        if (stroke.gap > 0)
            pen.setDashPattern({stroke.dash / stroke.startWidth, stroke.gap / stroke.startWidth});
        m_painter->setPen(pen);
        m_painter->drawPolyline(points.data(), int(points.size()));
    }
}

void DiskInk::dot(const QPointF &centre, double radius, QRgb colour) const
{
    if (m_raster) {
        m_raster->dot(centre, radius, colour);
    } else {
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(QColor::fromRgba(colour));
        m_painter->drawEllipse(centre, radius, radius);
    }
}

} // namespace semascope::taxonomy
