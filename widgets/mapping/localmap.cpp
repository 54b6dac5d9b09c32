#include "localmap.h"

#include "answermarks.h"
#include "percenttext.h"
#include "textlabels.h"
#include "theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace semascope::mapping {
namespace {

constexpr int TheQuery = -1;

QRectF markRect(const QPointF &centre)
{
    constexpr double Half = MarkRadius - 3;
    return {centre - QPointF(Half, Half), QSizeF(2 * Half, 2 * Half)};
}

/// The first place beside \a centre that is inside \a bounds and clear of all that is \a taken.
std::optional<QRectF> freePlace(const QPointF &centre, const QSizeF &size, const QRectF &bounds,
                                const QList<QRectF> &taken)
{
    for (const QPointF side :
         {QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1), QPointF(0, 1), QPointF(0.9, -0.8), QPointF(0.9, 0.8),
          QPointF(-0.9, -0.8), QPointF(-0.9, 0.8)}) {
        QRectF place({}, size);
        place.moveCenter(centre + QPointF(side.x() * (size.width() / 2 + MarkRadius),
                                          side.y() * (size.height() / 2 + MarkRadius - 2)));
        if (bounds.contains(place) &&
            std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(place); }))
            return place;
    }
    return std::nullopt;
}

} // namespace

LocalMap::LocalMap(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Local map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 180);
}

void LocalMap::setNeighbourhood(const Evaluation &evaluation, const Neighbourhood &around)
{
    m_around = around;
    m_queryLabel = evaluation.sourceLabel(around.query.source);
    m_labels.clear();
    QPolygonF points({QPointF()});
    for (const Neighbourhood::Answer &answer : around.answers) {
        m_labels << evaluation.targetLabel(answer.row);
        points << answer.position;
    }
    m_extent = points.boundingRect();
    setCurrentAnswer(-1);
}

void LocalMap::setCurrentAnswer(int answer)
{
    m_current = answer;
    setAccessibleDescription(m_labels.value(answer));
    update();
}

QRectF LocalMap::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(1, 1, -1, -2 * line - 10);
}

QPointF LocalMap::positionOf(int answer) const
{
    constexpr double Tiny = 1e-6;
    const QRectF area = plotArea().adjusted(34, 22, -34, -22);
    const double scale = std::min(area.width() / std::max(m_extent.width(), Tiny),
                                  area.height() / std::max(m_extent.height(), Tiny));
    return area.center() +
           scale * ((answer == TheQuery ? QPointF() : m_around.answers[std::size_t(answer)].position) -
                    m_extent.center());
}

int LocalMap::answerAt(const QPointF &position) const
{
    int nearest = -1;
    double reach = 2 * MarkRadius;
    for (int answer = 0; answer < answerCount(); ++answer) {
        if (const double distance = QLineF(position, positionOf(answer)).length(); distance < reach) {
            nearest = answer;
            reach = distance;
        }
    }
    return nearest;
}

bool LocalMap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_labels.value(answerAt(help->pos()))), this);
    return true;
}

void LocalMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : theme::gridLine(palette()));
    painter.drawRect(plotArea());
    if (m_around.answers.empty())
        return;

    const QPointF query = positionOf(TheQuery);
    for (int answer = 0; answer < answerCount(); ++answer) {
        if (m_around.answers[std::size_t(answer)].isGold) {
            painter.setPen(QPen(theme::series(theme::Green, palette()), 1, Qt::DashLine));
            painter.drawLine(query, positionOf(answer));
        }
        paintAnswerMark(painter, positionOf(answer), m_around.answers[std::size_t(answer)], palette());
    }
    painter.setPen(QPen(theme::series(theme::Blue, palette()), 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines({QLineF(query - QPointF(5, 5), query + QPointF(5, 5)),
                       QLineF(query - QPointF(5, -5), query + QPointF(5, -5))});
    if (m_current >= 0) {
        painter.setPen(QPen(palette().color(QPalette::Text), 1.2));
        painter.drawEllipse(positionOf(m_current), MarkRadius + 2, MarkRadius + 2);
    }
    paintLabels(painter);
    paintLegend(painter);
}

// Labels that find no room are left to the tool tip, the least important first.
void LocalMap::paintLabels(QPainter &painter) const
{
    QList<int> order;
    QList<QRectF> taken;
    for (int answer = TheQuery; answer < answerCount(); ++answer) {
        order << answer;
        taken << markRect(positionOf(answer));
    }
    const auto isStressed = [this](int answer) {
        return answer == TheQuery || answer == m_current || m_around.answers[std::size_t(answer)].isGold;
    };
    std::stable_partition(order.begin(), order.end(), isStressed);

    for (const int answer : std::as_const(order)) {
        QFont face = font();
        face.setBold(isStressed(answer));
        const QFontMetricsF metrics(face);
        const QString text =
            metrics.elidedText(m_labels.value(answer, m_queryLabel), Qt::ElideRight, width() / 2.5);
        const QSizeF size(metrics.horizontalAdvance(text) + 2, metrics.height() - 2);
        std::optional<QRectF> place = freePlace(positionOf(answer), size, plotArea(), taken);
        if (!place && isStressed(answer))
            place = freePlace(positionOf(answer), size, plotArea(), taken.mid(answerCount() + 1));
        if (!place)
            continue;
        taken << *place;
        painter.setFont(face);
        painter.setPen(answer == TheQuery ? theme::series(theme::Blue, palette())
                                          : palette().color(QPalette::Text));
        painter.drawText(*place, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void LocalMap::paintLegend(QPainter &painter) const
{
    const int line = fontMetrics().height();
    QRectF row(4, plotArea().bottom() + 5, width() - 8, line);
    painter.setFont(font());
    painter.setPen(theme::mutedText(palette()));
    const QString note = tr("Two axes show %1 of the spread").arg(percentText(m_around.shownVariance));
    painter.drawText(row.translated(0, line + 2), Qt::AlignVCenter,
                     fontMetrics().elidedText(note, Qt::ElideRight, int(row.width())));
    for (const Neighbourhood::Answer &kind :
         {Neighbourhood::Answer{.isGold = true}, {.isTraining = true}, {.isHub = true}}) {
        const QString name = marksOf(kind.isGold, kind.isTraining, kind.isHub).first();
        paintAnswerMark(painter, {row.left() + MarkRadius, row.center().y()}, kind, palette());
        row.setLeft(row.left() + 2 * MarkRadius + 3);
        painter.drawText(row, Qt::AlignVCenter, name);
        row.setLeft(row.left() + fontMetrics().horizontalAdvance(name) + 12);
    }
}

void LocalMap::mousePressEvent(QMouseEvent *event)
{
    if (const int answer = answerAt(event->position()); answer >= 0)
        emit answerChosen(answer);
}

void LocalMap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down || m_around.answers.empty())
        QWidget::keyPressEvent(event);
    else
        emit answerChosen(std::clamp(m_current + (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1), 0,
                                     answerCount() - 1));
}

} // namespace semascope::mapping
