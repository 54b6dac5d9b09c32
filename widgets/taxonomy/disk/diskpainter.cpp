#include "diskpainter.h"

#include "theme.h"
#include "translate.h"

#include <QPainter>
#include <QThreadStorage>

#include <numbers>

namespace semascope::taxonomy {
namespace {

QRgb faded(const QColor &colour, double opacity)
{
    return (colour.rgb() & RGB_MASK) | QRgb(255 * opacity) << 24;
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
    m_marker = theme::series(theme::Orange, palette);
    m_branches.clear();
    for (int index = 0; index < theme::SeriesCount; ++index)
        m_branches << theme::series(index, palette);
    m_labels.reset(font, QColor::fromRgba(faded(theme::blend(m_base, m_accent, 0.02), 0.6)));
    m_backdrop = {};
}

void DiskPainter::paint(QPainter &painter, Frame frame, bool useCache)
{
    m_frame = std::move(frame);
    const QRect bounds = m_frame.geometry.bounds;
    m_unit = std::clamp(std::min(bounds.width(), bounds.height()) / 640.0, 0.8, 1.3);
    painter.setRenderHint(QPainter::Antialiasing);
    if (useCache) {
        paintOnScreen(painter);
    } else {
        paintBackdrop(painter);
        paintEdges(DiskInk(painter));
        paintDots(DiskInk(painter));
    }
    paintCone(painter);
    if (m_frame.taxonomy)
        paintNames(painter, paintKey(painter), useCache);
}

void DiskPainter::paintOnScreen(QPainter &painter)
{
    const DiskGeometry &geometry = m_frame.geometry;
    const double ratio = painter.device()->devicePixelRatio();
    if (m_backdrop.size() != geometry.bounds.size() * ratio || m_backdropGeometry != geometry) {
        m_backdropGeometry = geometry;
        m_backdrop = QImage(geometry.bounds.size() * ratio, QImage::Format_RGB32);
        m_backdrop.setDevicePixelRatio(ratio);
        QPainter onImage(&m_backdrop);
        onImage.setRenderHint(QPainter::Antialiasing);
        paintBackdrop(onImage);
        onImage.end();
        m_canvas = m_backdrop.copy();
    }
    // Nothing is drawn far outside the disk, so only the square around it need be copied.
    const double reach = geometry.radius + 16;
    const QRect square =
        QRectF(ratio * (geometry.centre - QPointF(reach, reach)), 2 * ratio * QSizeF(reach, reach)).toRect() &
        m_canvas.rect();
    for (int y = square.top(); y <= square.bottom(); ++y)
        std::copy_n(m_backdrop.constScanLine(y) + 4 * square.left(), 4 * square.width(),
                    m_canvas.scanLine(y) + 4 * square.left());
    const DiskInk ink(m_canvas);
    paintEdges(ink);
    paintDots(ink);
    const QRectF target(QPointF(square.topLeft()) / ratio, QSizeF(square.size()) / ratio);
    for (const QRect &margin : QRegion(geometry.bounds) - target.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, m_base);
    painter.drawImage(target, m_canvas, square);
}

const QColor &DiskPainter::colourOf(const Scene::Node &node) const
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
    static QThreadStorage<std::vector<DiskPoint>> buffers;
    std::vector<DiskPoint> &points = buffers.localData();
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
    painter.setPen(QPen(QColor::fromRgba(faded(m_muted, 0.09)), 1));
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
    painter.setPen(QPen(QColor::fromRgba(faded(m_accent, 0.7)), 1));
    painter.setBrush(QColor::fromRgba(faded(m_accent, 0.14)));
    painter.drawPolygon(polygon);
}

InkStroke DiskPainter::strokeFor(LinkStatus status, QRgb colour, double width) const
{
    switch (status) {
    case LinkStatus::Rejected:
        return {m_warning.rgb(), width, width, 1.5, 3};
    case LinkStatus::Inferred:
        return {colour, width, width, 5, 3.5};
    case LinkStatus::Added:
        return {colour, width, width, 14, 3};
    default:
        return {colour, width, width};
    }
}

InkStroke DiskPainter::strokeFor(const Scene::Edge &edge) const
{
    const Scene::Node &child = node(edge.child);
    const double parentScale = node(edge.parent).scale;
    const LinkStatus status = edge.link ? edge.link->status() : LinkStatus::Extracted;
    if (!edge.isInTree)
        return strokeFor(status, faded(m_muted, 0.75), 1);

    const double presence = std::sqrt(child.scale);
    const double strength = (child.isUnderFocus ? 1 : 0.7) * (m_frame.isEmbedding ? 0.4 : 1);
    const QRgb colour =
        child.branch == Scene::NoBranch
            ? faded(m_muted, m_frame.isEmbedding ? 0.5 : 0.85)
            : faded(colourOf(child), strength * std::clamp(2.2 * presence - 0.3 * parentScale, 0.15, 0.8));
    if (status != LinkStatus::Extracted || m_frame.isEmbedding)
        return strokeFor(status, colour, 1);
    // It narrows from parent to child, and so shows which is which.
    const double width = edgeWidth(child);
    return {colour, std::max(0.9, width * std::sqrt(parentScale * presence)),
            std::max(0.8, 0.4 * width * presence)};
}

void DiskPainter::paintEdges(const DiskInk &ink) const
{
    for (const Scene::Edge &edge : m_frame.scene.edges) {
        if (!isDrawn(edge))
            continue;
        const QPolygonF curve = curveOf(edge);
        if (edge.link && m_frame.listed.contains(edge.link))
            ink.line(curve, {faded(m_marker, 0.35), 7, 7});
        if (edge.link && (edge.link == m_frame.chosen || edge.link == m_frame.hovered.link))
            ink.line(curve, {faded(m_accent, edge.link == m_frame.chosen ? 0.3 : 0.16), 9, 9});
        ink.line(curve, strokeFor(edge));
        if (edge.link && !edge.link->isKept()) {
            const QPointF middle = (curve[(curve.size() - 1) / 2] + curve[curve.size() / 2]) / 2;
            for (const QPointF arm : {QPointF(3.5, 3.5), QPointF(3.5, -3.5)})
                ink.line(std::array{middle - arm, middle + arm}, {m_warning.rgb(), 1.5, 1.5});
        }
    }
}

void DiskPainter::paintDots(const DiskInk &ink) const
{
    // The larger dots come last, each with a rim that sets it off from what lies beneath.
    constexpr double LeastRimmedRadius = 2.5;
    std::vector<std::pair<double, const Scene::Node *>> large;
    for (const Scene::Node &node : m_frame.scene.nodes) {
        const double radius = dotRadius(node);
        const QPointF centre = m_frame.geometry.toScreen(node.position);
        if (node.term == m_frame.scene.focus || node.term == m_frame.hovered.term)
            ink.dot(centre, radius + 6, faded(m_accent, 0.22));
        if (radius >= LeastRimmedRadius)
            large.emplace_back(radius, &node);
        else
            ink.dot(centre, radius, colourOf(node).rgb());
    }
    std::ranges::sort(large);
    for (const auto &[radius, node] : large) {
        const QPointF centre = m_frame.geometry.toScreen(node->position);
        ink.dot(centre, radius + 1.2, m_base.rgb());
        ink.dot(centre, radius, (node->isRelative && node->scale < 0.05 ? m_muted : colourOf(*node)).rgb());
        if (!m_frame.taxonomy->isTerm(node->term))
            ink.dot(centre, 0.7 * radius, m_base.rgb());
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
        const QPointF start(line.left(), line.center().y() + 1);
        DiskInk(painter).line(std::array{start, start + QPointF(SampleLength, 0)},
                              strokeFor(status, m_muted.rgb(), 1.5));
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
