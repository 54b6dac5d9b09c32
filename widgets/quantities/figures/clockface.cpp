#include "clockface.h"

#include "textlabels.h"
#include "theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numbers>

namespace semascope::quantities {
namespace {

constexpr int HoursOnDial = 24;
constexpr double RadiansPerHour = 2 * std::numbers::pi / HoursOnDial;

int onDial(int hour)
{
    return (hour % HoursOnDial + HoursOnDial) % HoursOnDial;
}

} // namespace

ClockFace::ClockFace(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Clock face"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    setCursor(Qt::PointingHandCursor);
}

void ClockFace::setPlot(const DistributionPlot &plot)
{
    m_plot = plot;
    m_selection.reset();
    update();
}

void ClockFace::setSelection(double from, double to)
{
    m_selection = {from, to};
    update();
}

double ClockFace::radius() const
{
    return std::min(width(), height()) / 2.0 - 1.6 * fontMetrics().height();
}

QPointF ClockFace::positionOf(double hour, double reach) const
{
    return QRectF(rect()).center() +
           reach * radius() * QPointF(std::sin(hour * RadiansPerHour), -std::cos(hour * RadiansPerHour));
}

int ClockFace::hourAt(const QPointF &point) const
{
    const QPointF offset = point - QRectF(rect()).center();
    return onDial(int(std::floor(std::atan2(offset.x(), -offset.y()) / RadiansPerHour)));
}

void ClockFace::drawWedge(QPainter &painter, double from, double hours, double reach) const
{
    // Qt counts sixteenths of a degree, anticlockwise from the right.
    constexpr double Hour = 16 * 360.0 / HoursOnDial;
    const QPointF corner(reach * radius(), reach * radius());
    painter.drawPie(QRectF(positionOf(0, 0) - corner, positionOf(0, 0) + corner), qRound((6 - from) * Hour),
                    qRound(-hours * Hour));
}

void ClockFace::drawDial(QPainter &painter) const
{
    painter.setPen(theme::gridLine(palette()));
    painter.drawEllipse(positionOf(0, 0), radius(), radius());
    for (int hour = 0; hour < HoursOnDial; ++hour) {
        const bool isLabelled = hour % 3 == 0;
        painter.setPen(theme::gridLine(palette()));
        painter.drawLine(positionOf(hour, isLabelled ? 0 : 0.96), positionOf(hour, 1));
        if (!isLabelled)
            continue;
        const QString text = tr("%1:00").arg(hour);
        QRectF label(QPointF(), fontMetrics().size(0, text) + QSizeF(10, 6));
        const QPointF outwards = (positionOf(hour, 1) - positionOf(0, 0)) / radius();
        label.moveCenter(positionOf(hour, 1) +
                         QPointF(outwards.x() * label.width(), outwards.y() * label.height()) * 0.6);
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(label, Qt::AlignCenter, text);
    }
}

void ClockFace::drawSeries(QPainter &painter, int number) const
{
    const ChartData &data = m_plot->chartData();
    const QColor colour = theme::series(number, palette());
    QColor fill = colour;
    fill.setAlphaF(data.series.size() > 1 && !m_plot->showsPoints() ? 0.5F : 0.85F);
    painter.setPen(palette().color(QPalette::Base));
    painter.setBrush(fill);

    double tallest = 0;
    for (const ChartData::Series &series : data.series) {
        for (const ChartData::Bar &bar : series.bars)
            tallest = std::max(tallest, bar.height);
    }
    // The area of a wedge shows its count.
    for (const ChartData::Bar &bar : data.series[number].bars) {
        if (bar.height > 0)
            drawWedge(painter, bar.from, bar.to - bar.from, 0.95 * std::sqrt(bar.height / tallest));
    }
    for (const ChartData::Dot &dot : data.series[number].dots)
        painter.drawEllipse(positionOf(dot.at.x(), std::lerp(0.97, 0.35, dot.at.y() / data.y.min)), 5, 5);

    const QColor hand = theme::blend(colour, palette().color(QPalette::Text), 0.4);
    painter.setPen(QPen(hand, 2, Qt::DashLine));
    painter.drawLine(positionOf(0, 0), positionOf(data.markers[number].at, 1));

    const double line = fontMetrics().height() + 4;
    painter.fillRect(QRectF(4, 4 + (number + 0.2) * line, 0.6 * line, 0.6 * line), colour);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(4 + line, 4 + number * line, width(), line), Qt::AlignVCenter,
                     tr("%1: %2").arg(data.series[number].name, data.markers[number].label));
}

void ClockFace::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_plot)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_selection) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.1));
        const double hours = m_selection->second - m_selection->first;
        drawWedge(painter, m_selection->first, hours < 0 ? hours + HoursOnDial : hours, 1);
        painter.setBrush(Qt::NoBrush);
    }
    drawDial(painter);
    for (int number = 0; number < m_plot->chartData().series.size(); ++number)
        drawSeries(painter, number);
}

QString ClockFace::describeHour(int hour) const
{
    QStringList lines;
    if (!m_plot)
        return {};
    for (const Distribution &part : m_plot->between(hour, hour + 1))
        lines << tr("%1, %2: %Ln observation(s)", nullptr, int(part.observations.size()))
                     .arg(part.name, m_plot->axis().rangeText(hour, hour + 1));
    return lines.join('\n');
}

bool ClockFace::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describeHour(hourAt(help->pos()))), this);
    return true;
}

void ClockFace::selectHours()
{
    const int first = onDial(std::min(m_anchor, m_cursor));
    const int end = first + std::abs(m_cursor - m_anchor) + 1;
    if (end - first >= HoursOnDial)
        setSelection(0, HoursOnDial);
    else
        setSelection(first, end > HoursOnDial ? end - HoursOnDial : end);
}

void ClockFace::chooseHours()
{
    selectHours();
    setAccessibleDescription(describeHour(onDial(m_cursor)));
    if (m_selection)
        emit rangeChosen(m_selection->first, m_selection->second);
}

void ClockFace::mousePressEvent(QMouseEvent *event)
{
    m_anchor = m_cursor = hourAt(event->position());
}

void ClockFace::mouseMoveEvent(QMouseEvent *event)
{
    m_cursor += int(std::remainder(hourAt(event->position()) - m_cursor, HoursOnDial));
    selectHours();
}

void ClockFace::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    chooseHours();
}

void ClockFace::keyPressEvent(QKeyEvent *event)
{
    if (!m_plot || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (m_selection)
        m_cursor += event->key() == Qt::Key_Left ? -1 : 1;
    else
        m_cursor = int(m_plot->chartData().markers.first().at);
    if (!m_selection || !event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    chooseHours();
}

} // namespace semascope::quantities
