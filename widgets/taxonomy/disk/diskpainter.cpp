#include "diskpainter.h"

#include "theme.h"
#include "translate.h"

#include <QPainter>
#include <QPainterPath>

namespace semascope::taxonomy {
namespace {

/// Only so many edges are filled shapes, and dots circles. The rest are hairlines and specks, which cost a
/// tenth as much.
constexpr double LeastRibbonWidth = 1.5;
constexpr double LeastCircleRadius = 1.4;

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

double distanceToPolyline(const QPointF &point, const QPolygonF &line)
{
    double least = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF along = line[index] - line[index - 1];
        const double share = QPointF::dotProduct(point - line[index - 1], along) /
                             std::max(QPointF::dotProduct(along, along), 1e-9);
        least =
            std::min(least, QLineF(point, line[index - 1] + std::clamp(share, 0.0, 1.0) * along).length());
    }
    return least;
}

} // namespace

void DiskPainter::reset(const QFont &font, const QPalette &palette)
{
    m_frame = {};
    m_font = font;
    m_base = palette.color(QPalette::Base);
    m_ink = palette.color(QPalette::Text);
    m_muted = theme::mutedText(palette);
    m_accent = theme::series(theme::Blue, palette);
    m_warning = theme::series(theme::Vermilion, palette);
    m_branches.clear();
    for (int index = 0; index < theme::SeriesCount; ++index)
        m_branches << theme::series(index, palette);
    m_labels.reset(font, faded(theme::blend(m_base, m_accent, 0.02), 0.6));
    m_backdrop = {};
}

void DiskPainter::paint(QPainter &painter, Frame frame, bool useCache)
{
    m_frame = std::move(frame);
    const QRect bounds = m_frame.geometry.bounds;
    m_unit = std::clamp(std::min(bounds.width(), bounds.height()) / 640.0, 0.8, 1.3);
    painter.setRenderHint(QPainter::Antialiasing);
    if (useCache) {
        const double ratio = painter.device()->devicePixelRatio();
        if (m_backdrop.size() != bounds.size() * ratio || m_backdropGeometry != m_frame.geometry) {
            m_backdropGeometry = m_frame.geometry;
            m_backdrop = QImage(bounds.size() * ratio, QImage::Format_RGB32);
            m_backdrop.setDevicePixelRatio(ratio);
            QPainter onImage(&m_backdrop);
            onImage.setRenderHint(QPainter::Antialiasing);
            paintBackdrop(onImage);
        }
        painter.drawImage(0, 0, m_backdrop);
    } else {
        paintBackdrop(painter);
    }
    if (!m_frame.taxonomy)
        return;
    paintCone(painter);
    paintEdges(painter);
    paintDots(painter);
    paintNames(painter, paintKey(painter), useCache);
}

QColor DiskPainter::colourOf(const Scene::Node &node) const
{
    return node.branch == Scene::NoBranch ? m_ink : m_branches[node.branch % m_branches.size()];
}

double DiskPainter::dotRadius(const Scene::Node &node) const
{
    const double size =
        (m_frame.isEmbedding ? 2.2 : 3.4) + 0.62 * std::log(double(m_frame.taxonomy->subtreeSize(node.term)));
    const double radius =
        m_unit * size * std::sqrt(node.scale) + (node.term == m_frame.scene.focus ? 1.5 : 0);
    return std::max(radius, node.isRelative ? 2.5 : (m_frame.isEmbedding ? 0.9 : 0));
}

/// Of the edge above a term, as it would be at the centre.
double DiskPainter::edgeWidth(const Scene::Node &node) const
{
    return m_unit * (1.3 + 0.8 * std::log(double(m_frame.taxonomy->subtreeSize(node.term))));
}

bool DiskPainter::isEmphasised(const Scene::Node &node) const
{
    const Link *chosen = m_frame.chosen;
    return node.term == m_frame.scene.focus ||
           (chosen && (node.term == chosen->child || node.term == chosen->parent));
}

/// Of thousands of children, lines to the furthest would only blot out the rest.
bool DiskPainter::isDrawn(const Scene::Edge &edge) const
{
    const Scene::Node &child = node(edge.child);
    return child.isRelative || child.branch == Scene::NoBranch ||
           child.scale >= 0.06 * node(edge.parent).scale;
}

QPolygonF DiskPainter::curveOf(const Scene::Edge &edge) const
{
    thread_local std::vector<DiskPoint> points;
    points.clear();
    traceGeodesic(node(edge.parent).position, node(edge.child).position, 0.2 / m_frame.geometry.radius,
                  points);
    QPolygonF curve(std::ssize(points));
    std::ranges::transform(points, curve.data(),
                           [this](DiskPoint point) { return m_frame.geometry.toScreen(point); });
    return curve;
}

void DiskPainter::paintBackdrop(QPainter &painter) const
{
    const auto &[bounds, centre, radius] = m_frame.geometry;
    painter.fillRect(bounds, m_base);
    QRadialGradient depth(centre, radius);
    for (const auto &[at, tint] : {std::pair(0.0, 0.0), {0.55, 0.015}, {0.85, 0.045}, {1.0, 0.1}})
        depth.setColorAt(at, theme::blend(m_base, m_accent, tint));
    painter.setBrush(depth);
    painter.setPen(QPen(theme::blend(m_base, m_muted, 0.45), 1));
    painter.drawEllipse(centre, radius, radius);
    // The rings are equally far apart, which shows how the plane crowds towards its rim.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(m_muted, 0.09), 1));
    for (int distance = 1; distance <= 4; ++distance)
        painter.drawEllipse(centre, radius * std::tanh(distance / 2.0), radius * std::tanh(distance / 2.0));
}

void DiskPainter::paintCone(QPainter &painter) const
{
    const std::vector<DiskPoint> &corners = m_frame.scene.cone;
    if (corners.empty())
        return;
    std::vector<DiskPoint> outline;
    const double tolerance = 0.2 / m_frame.geometry.radius;
    traceGeodesic(corners[0], corners[1], tolerance, outline);
    constexpr int RimPieces = 90;
    const double turn = std::arg(corners[2] / corners[1]);
    const double sweep = turn < 0 ? turn + 2 * std::numbers::pi : turn;
    for (int piece = 1; piece < RimPieces; ++piece)
        outline.push_back(corners[1] * std::polar(1.0, sweep * piece / RimPieces));
    traceGeodesic(corners[2], corners[0], tolerance, outline);
    QPolygonF polygon;
    for (const DiskPoint point : outline)
        polygon << m_frame.geometry.toScreen(point);
    painter.setPen(QPen(faded(m_accent, 0.7), 1));
    painter.setBrush(faded(m_accent, 0.14));
    painter.drawPolygon(polygon);
}

QPen DiskPainter::penFor(LinkStatus status, const QColor &colour, double width) const
{
    QPen pen(status == LinkStatus::Rejected ? m_warning : colour, width, Qt::SolidLine, Qt::FlatCap);
    if (status == LinkStatus::Rejected)
        pen.setDashPattern({1.5 / width, 3 / width});
    else if (status == LinkStatus::Inferred)
        pen.setDashPattern({6 / width, 3.5 / width});
    else if (status == LinkStatus::Added)
        pen.setDashPattern({8 / width, 2.5 / width, 2 / width, 2.5 / width});
    return pen;
}

/// An edge that narrows from parent to child, and so shows which is which.
void DiskPainter::paintRibbon(QPainter &painter, const Scene::Edge &edge, const QColor &colour) const
{
    const QPolygonF curve = curveOf(edge);
    const double width = edgeWidth(node(edge.child));
    const double start = width * std::sqrt(node(edge.parent).scale * std::sqrt(node(edge.child).scale));
    const double end = std::max(0.7, 0.4 * width * std::sqrt(node(edge.child).scale));
    const qsizetype last = curve.size() - 1;
    QPolygonF outline(2 * curve.size());
    for (qsizetype index = 0; index <= last; ++index) {
        const QPointF along = curve[std::min(index + 1, last)] - curve[std::max<qsizetype>(index - 1, 0)];
        const double half = std::lerp(start, end, double(index) / double(last)) / 2;
        const QPointF aside =
            QPointF(-along.y(), along.x()) * half / std::max(std::hypot(along.x(), along.y()), 1e-9);
        outline[index] = curve[index] + aside;
        outline[2 * last + 1 - index] = curve[index] - aside;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline, Qt::WindingFill);
}

void DiskPainter::paintDashedEdge(QPainter &painter, const Scene::Edge &edge, const QColor &colour) const
{
    const LinkStatus status = edge.link->status();
    const QPolygonF curve = curveOf(edge);
    painter.setPen(penFor(status, colour, 1));
    painter.drawPolyline(curve);
    if (status == LinkStatus::Rejected) {
        const QPointF middle = (curve[(curve.size() - 1) / 2] + curve[curve.size() / 2]) / 2;
        painter.setPen(QPen(m_warning, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle + QPointF(-3, -3), middle + QPointF(3, 3));
        painter.drawLine(middle + QPointF(-3, 3), middle + QPointF(3, -3));
    }
}

void DiskPainter::paintEdges(QPainter &painter) const
{
    std::vector<std::pair<const Scene::Edge *, QColor>> ribbons;
    QPen hairline(m_ink, 1, Qt::SolidLine, Qt::FlatCap);
    for (const Scene::Edge &edge : m_frame.scene.edges) {
        const Scene::Node &child = node(edge.child);
        const bool isOnPath = child.branch == Scene::NoBranch;
        if (edge.link && (edge.link == m_frame.chosen || edge.link == m_frame.hovered.link)) {
            painter.setPen(QPen(faded(m_accent, edge.link == m_frame.chosen ? 0.3 : 0.16), 10, Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawPolyline(curveOf(edge));
        }
        if (!isDrawn(edge))
            continue;
        const double presence = std::sqrt(child.scale);
        const double strength = (child.isUnderFocus ? 1 : 0.7) * (m_frame.isEmbedding ? 0.4 : 1);
        const QColor colour =
            !edge.isInTree ? faded(m_muted, 0.75)
            : isOnPath
                ? faded(m_muted, m_frame.isEmbedding ? 0.5 : 0.85)
                : faded(colourOf(child),
                        strength * std::clamp(2.2 * presence - 0.3 * node(edge.parent).scale, 0.15, 0.8));
        if (edge.link && (!edge.isInTree || edge.link->status() != LinkStatus::Extracted)) {
            paintDashedEdge(painter, edge, colour);
        } else if (!m_frame.isEmbedding && (isOnPath || edgeWidth(child) * presence >= LeastRibbonWidth)) {
            ribbons.emplace_back(&edge, colour);
        } else {
            hairline.setColor(colour);
            painter.setPen(hairline);
            painter.drawPolyline(curveOf(edge));
        }
    }
    for (const auto &[edge, colour] : ribbons)
        paintRibbon(painter, *edge, colour);
}

void DiskPainter::paintDots(QPainter &painter) const
{
    std::vector<std::pair<double, const Scene::Node *>> circles;
    for (const Scene::Node &node : m_frame.scene.nodes) {
        const double radius = dotRadius(node);
        const QPointF centre = m_frame.geometry.toScreen(node.position);
        if (radius >= LeastCircleRadius)
            circles.emplace_back(radius, &node);
        else
            painter.fillRect(
                QRectF(centre.x() - 0.9 * radius, centre.y() - 0.9 * radius, 1.8 * radius, 1.8 * radius),
                colourOf(node));
    }
    std::ranges::sort(circles);
    painter.setPen(Qt::NoPen);
    for (const auto &[radius, node] : circles) {
        const auto circle = [&, centre = m_frame.geometry.toScreen(node->position)](double size,
                                                                                    const QColor &colour) {
            painter.setBrush(colour);
            painter.drawEllipse(centre, size, size);
        };
        if (node->term == m_frame.scene.focus || node->term == m_frame.hovered.term)
            circle(radius + 6, faded(m_accent, 0.22));
        if (radius > 2.5)
            circle(radius + 1.2, m_base);
        circle(radius, node->isRelative && node->scale < 0.05 ? m_muted : colourOf(*node));
        if (!m_frame.taxonomy->isTerm(node->term))
            circle(0.7 * radius, m_base);
    }
}

void DiskPainter::paintNames(QPainter &painter, std::vector<QRect> obstacles, bool useCache)
{
    const DiskGeometry &geometry = m_frame.geometry;
    const double zoom = 2 * geometry.radius / std::min(geometry.bounds.width(), geometry.bounds.height());
    std::vector<DiskLabels::Request> requests;
    for (const Scene::Node &node : m_frame.scene.nodes) {
        const double scale = node.scale * zoom;
        const bool isOnPath = node.branch == Scene::NoBranch;
        const bool isBold = isEmphasised(node);
        const QPointF dot = geometry.toScreen(node.position);
        if ((scale < 0.03 && !isOnPath && !node.isRelative && !isBold) ||
            !geometry.bounds.contains(dot.toPoint()))
            continue;
        const double radius = dotRadius(node);
        if (radius > 2.8 && (!m_frame.isEmbedding || isBold))
            obstacles.push_back(
                QRectF(dot - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toRect());

        const double stature = scale * (1 + 0.25 * std::log(m_frame.taxonomy->weight(node.term)));
        const int size = node.term == m_frame.scene.focus && scale > 0.5
                             ? DiskLabels::Sizes - 1
                             : (stature > 0.2 ? 1 : 0) + (stature > 0.55 ? 1 : 0) + (stature > 1.2 ? 1 : 0);
        const double rank = isBold ? 1000 : (isOnPath ? 10 : (node.isRelative ? 1 : 0));
        const bool isFaint = !isBold && !isOnPath && (size == 0 || !node.isUnderFocus);
        const QColor colour = theme::blend(m_ink, colourOf(node), isFaint ? 0.2 : 0.25);
        requests.push_back(
            {node.term, dot, radius + (node.term == m_frame.scene.focus ? 3 : 0),
             node.scale > 0.99 ? QPointF(0, -1) : dot - geometry.centre,
             rank + stature * (node.isUnderFocus ? 2 : 1) *
                        (m_frame.isEmbedding ? std::log1p(m_frame.taxonomy->weight(node.term)) : 1),
             size, isBold, theme::blend(colour, m_base, isFaint ? 0.22 : 0).rgb()});
    }
    m_labels.paint(painter, *m_frame.taxonomy, std::move(requests), geometry.bounds, obstacles, useCache);
}

std::vector<QRect> DiskPainter::paintKey(QPainter &painter) const
{
    constexpr int Margin = 8;
    constexpr int SampleLength = 22;
    QFont font = m_font;
    font.setPointSizeF(0.85 * QFontInfo(m_font).pointSizeF());
    painter.setFont(font);
    const QFontMetrics metrics(font);
    const QRect area = m_frame.geometry.bounds.adjusted(Margin, Margin, -Margin, -Margin);

    std::vector<QRect> taken(1);
    painter.setPen(m_muted);
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, m_frame.caption, taken.data());

    std::array<bool, 4> isShown{true};
    for (const Scene::Edge &edge : m_frame.scene.edges) {
        if (edge.link)
            isShown[std::size_t(edge.link->status())] = true;
    }
    QRect line(area.left(), area.bottom() - metrics.height() + 1, 0, metrics.height());
    for (const LinkStatus status :
         {LinkStatus::Rejected, LinkStatus::Added, LinkStatus::Inferred, LinkStatus::Extracted}) {
        if (!isShown[std::size_t(status)])
            continue;
        const bool isListed = status == LinkStatus::Extracted && !m_frame.taxonomy->source().isNoisy;
        const QString title = isListed ? Tr::tr("is a kind of") : statusTitle(status);
        line.setWidth(SampleLength + 6 + metrics.horizontalAdvance(title));
        painter.setPen(penFor(status, m_muted, 1.5));
        painter.drawLine(
            QLineF(line.left(), line.center().y() + 1, line.left() + SampleLength, line.center().y() + 1));
        painter.setPen(m_muted);
        painter.drawText(line, Qt::AlignRight, title);
        taken.push_back(line);
        line.translate(0, -line.height());
    }
    return taken;
}

DiskMark DiskPainter::markAt(const QPointF &position) const
{
    for (const DiskLabels::Placed &label : m_labels.placed()) {
        if (label.rect.contains(position.toPoint()))
            return {label.term};
    }
    DiskMark mark;
    double nearest = 4;
    for (const Scene::Node &node : m_frame.scene.nodes) {
        if (const double gap =
                QLineF(position, m_frame.geometry.toScreen(node.position)).length() - dotRadius(node);
            gap < nearest) {
            nearest = gap;
            mark.term = node.term;
        }
    }
    if (mark.term != NoTerm)
        return mark;
    nearest = 5;
    for (const Scene::Edge &edge : m_frame.scene.edges) {
        if (!edge.link || !isDrawn(edge))
            continue;
        if (const double gap = distanceToPolyline(position, curveOf(edge)); gap < nearest) {
            nearest = gap;
            mark.link = edge.link;
        }
    }
    return mark;
}

} // namespace semascope::taxonomy
