#include "diskwidget.h"

#include "review.h"
#include "textlabels.h"
#include "unicode.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace semascope::taxonomy {
namespace {

constexpr int FlightMilliseconds = 550;
constexpr double MaxZoom = 12;
constexpr double RimMargin = 16;
/// A term is left out when the plane around it has shrunk to about this many pixels for each unit.
constexpr double LeastPixelsPerUnit = 2.2;
constexpr double LeastVisibleScale = 0.015;
constexpr double TermsWhileDragging = 1000;
constexpr double MaxThinning = 4;
/// Near the rim a pixel is a great distance, so the pointer takes hold no further out than this.
constexpr double FurthestGrip = 0.93;

DiskPoint gripAt(DiskPoint point)
{
    return std::abs(point) > FurthestGrip ? point * FurthestGrip / std::abs(point) : point;
}

} // namespace

DiskWidget::DiskWidget(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Taxonomy disk"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_painter.reset(font(), palette());

    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(FlightMilliseconds);
    m_flight.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this](const QVariant &share) {
        m_viewpoint->setFlight(share.toDouble());
        m_offset = m_offsetAtTakeOff * (1 - share.toDouble());
        update();
    });
}

void DiskWidget::setViewpoint(std::shared_ptr<Viewpoint> viewpoint, TermId focus, bool isEmbedding)
{
    const bool staysPut =
        m_viewpoint && isEmbedding == m_isEmbedding &&
        m_viewpoint->taxonomy().name(m_viewpoint->focus()) == viewpoint->taxonomy().name(focus);
    m_flight.stop();
    m_painter.reset(font(), palette());
    m_chosen = nullptr;
    m_hovered = {};
    m_viewpoint = std::move(viewpoint);
    m_isEmbedding = isEmbedding;
    m_viewpoint->beginFlight(focus);
    m_viewpoint->setFlight(1);
    if (staysPut) {
        m_viewpoint->move(m_travel);
    } else {
        m_travel = {};
        m_offset = {};
    }
    setAccessibleDescription(describe({focus}));
    update();
}

void DiskWidget::flyTo(TermId focus)
{
    land();
    m_travel = {};
    m_offsetAtTakeOff = m_offset;
    m_viewpoint->beginFlight(focus);
    m_flight.start();
    setAccessibleDescription(describe({focus}));
}

void DiskWidget::land()
{
    if (isFlying())
        m_flight.setCurrentTime(m_flight.duration());
}

void DiskWidget::setChosenLink(const Link *link)
{
    m_chosen = link;
    update();
}

void DiskWidget::setListedLinks(const QSet<const Link *> &links)
{
    m_listed = links;
    update();
}

void DiskWidget::setStatus(const QString &status)
{
    m_status = status;
    update();
}

DiskGeometry DiskWidget::diskGeometry() const
{
    return {rect(), QRectF(rect()).center() + m_offset,
            m_zoom * (std::min(width(), height()) / 2.0 - RimMargin)};
}

void DiskWidget::zoomBy(double factor, const QPointF &around)
{
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, MaxZoom));
    const QPointF pivot = around - QRectF(rect()).center();
    m_offset = pivot + (m_offset - pivot) * m_zoom / before;
    // The disk always covers what it covered unmagnified.
    const double leeway = diskGeometry().radius * (1 - 1 / m_zoom);
    if (const double length = std::hypot(m_offset.x(), m_offset.y()); length > leeway)
        m_offset *= leeway / length;
    update();
}

DiskPainter::Frame DiskWidget::frame() const
{
    DiskPainter::Frame frame{.geometry = diskGeometry()};
    if (!m_viewpoint)
        return frame;
    const double leastScale =
        std::max(LeastPixelsPerUnit / frame.geometry.radius, LeastVisibleScale / std::sqrt(m_zoom));
    frame.taxonomy = &m_viewpoint->taxonomy();
    frame.scene = m_viewpoint->scene(m_isEmbedding ? leastScale / 4 : leastScale * m_thinning, m_chosen);
    frame.chosen = m_chosen;
    frame.listed = m_listed;
    frame.hovered = m_hovered;
    frame.isEmbedding = m_isEmbedding;
    const auto shown = std::ranges::count_if(
        frame.scene.nodes, [&](const Scene::Node &node) { return frame.taxonomy->isTerm(node.term); });
    frame.caption =
        m_status + '\n' + tr("%L1 of %Ln term(s)", nullptr, int(frame.taxonomy->size())).arg(shown);
    return frame;
}

Figure DiskWidget::figure() const
{
    DiskPainter::Frame still = frame();
    still.hovered = {};
    return {size(), [still, keptAlive = m_viewpoint, font = font(), palette = palette()](QPainter &painter) {
                DiskPainter vector;
                vector.reset(font, palette);
                vector.paint(painter, still, false);
            }};
}

void DiskWidget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_painter.paint(painter, frame(), true);
    if (m_isDragging)
        m_thinning =
            std::clamp(m_thinning * std::sqrt(double(m_painter.scene().nodes.size()) / TermsWhileDragging),
                       1.0, MaxThinning);
}

QString DiskWidget::describe(const DiskMark &mark) const
{
    const Taxonomy &taxonomy = m_viewpoint->taxonomy();
    if (mark.link)
        return isASentence(taxonomy.name(mark.link->child), taxonomy.name(mark.link->parent)) + '\n' +
               explain(*mark.link);
    if (mark.term == NoTerm)
        return {};
    QStringList lines{taxonomy.title(mark.term)};
    if (const std::string_view definition = taxonomy.source().glossary.definition(mark.term);
        !definition.empty())
        lines << toQString(definition.substr(0, definition.find("; \"")));
    if (const auto below = int(taxonomy.subtreeSize(mark.term)) - 1; below > 0)
        lines << tr("%Ln term(s) below", nullptr, below);
    return lines.join('\n');
}

bool DiskWidget::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_painter.reset(font(), palette());
    } else if (event->type() == QEvent::Leave) {
        hover({});
    } else if (event->type() == QEvent::ToolTip && m_viewpoint) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QString text = describe(m_painter.markAt(help->pos()));
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto *gesture = static_cast<QNativeGestureEvent *>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
    }
    return QWidget::event(event);
}

void DiskWidget::hover(const DiskMark &mark)
{
    if (std::exchange(m_hovered, mark) != mark)
        update();
    setCursor(m_isDragging ? Qt::ClosedHandCursor
                           : (mark == DiskMark() ? Qt::OpenHandCursor : Qt::PointingHandCursor));
}

void DiskWidget::slide(DiskPoint from, DiskPoint to)
{
    land();
    const Isometry motion = Isometry::slide(gripAt(from), gripAt(to));
    m_viewpoint->move(motion);
    constexpr double FurthestRemembered = 20;
    m_travel = m_travel.distance() < FurthestRemembered ? (motion * m_travel).normalised() : Isometry();
    update();
}

void DiskWidget::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_viewpoint)
        m_lastPointer = event->position();
    else
        event->ignore();
}

void DiskWidget::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_lastPointer) {
        hover(m_painter.markAt(event->position()));
    } else if (m_isDragging || (event->position() - *m_lastPointer).manhattanLength() >=
                                   QApplication::startDragDistance() / 2.0) {
        m_isDragging = true;
        hover({});
        const DiskGeometry geometry = diskGeometry();
        slide(geometry.toDisk(*m_lastPointer), geometry.toDisk(event->position()));
        m_lastPointer = event->position();
    }
}

void DiskWidget::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !std::exchange(m_lastPointer, std::nullopt))
        return;
    const DiskMark mark =
        std::exchange(m_isDragging, false) ? DiskMark() : m_painter.markAt(event->position());
    m_thinning = 1;
    update();
    hover({});
    if (mark.link)
        emit linkChosen(mark.link);
    else if (mark.term != NoTerm)
        emit termChosen(mark.term);
}

void DiskWidget::wheelEvent(QWheelEvent *event)
{
    zoomBy(std::pow(1.2, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)),
           event->position());
}

void DiskWidget::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_viewpoint)
        return;
    const DiskMark mark =
        event->reason() == QContextMenuEvent::Mouse ? m_painter.markAt(event->pos()) : DiskMark();
    emit menuRequested(mark == DiskMark() ? DiskMark{m_viewpoint->focus(), m_chosen} : mark,
                       event->globalPos());
}

TermId DiskWidget::neighbourOfFocus(int key) const
{
    const Taxonomy &taxonomy = m_viewpoint->taxonomy();
    const TermId focus = m_viewpoint->focus();
    const TermId parent = taxonomy.parent(focus);
    if (key == Qt::Key_Right)
        return taxonomy.children(focus).empty() ? NoTerm : taxonomy.children(focus).front();
    if (key == Qt::Key_Left || parent == NoTerm)
        return parent;
    const std::span<const TermId> siblings = taxonomy.children(parent);
    const std::size_t rank = taxonomy.rank(focus);
    return siblings[(rank + (key == Qt::Key_Down ? 1 : siblings.size() - 1)) % siblings.size()];
}

void DiskWidget::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, DiskPoint> arrows{
        {Qt::Key_Left, {1, 0}}, {Qt::Key_Right, {-1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = m_viewpoint && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
                        ? event->key()
                        : 0;
    const QPointF middle = QRectF(rect()).center();
    if (arrows.contains(key) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        slide(0, 0.15 / m_zoom * arrows[key]);
    } else if (arrows.contains(key)) {
        if (const TermId next = neighbourOfFocus(key); next != NoTerm)
            emit termChosen(next);
    } else if (key == Qt::Key_Home) {
        emit termChosen(m_viewpoint->taxonomy().top());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const Taxonomy &taxonomy = m_viewpoint->taxonomy();
        if (const Link *link = taxonomy.link(m_viewpoint->focus(), taxonomy.parent(m_viewpoint->focus())))
            emit linkChosen(link);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / 1.3 : 1.3, middle);
    } else if (key == Qt::Key_0) {
        zoomBy(0, middle);
        flyTo(m_viewpoint->focus());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace semascope::taxonomy
