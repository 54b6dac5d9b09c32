#include "chart.h"

#include "chartaxis.h"
#include "textlabels.h"
#include "theme.h"

#include <QApplication>
#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QToolTip>
#include <QVBoxLayout>

namespace semascope {

/// Qt Charts draws the axes, bars and lines. Dots and markers are painted over them, which is a hundred times
/// faster.
class Chart::Plot : public QChartView
{
public:
    explicit Plot(Chart &owner) : QChartView(new QChart), m_owner(owner)
    {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setBackgroundRoundness(0);
        chart()->legend()->setAlignment(Qt::AlignBottom);
    }

    const ChartData &data() const { return m_data; }
    void setBrushable(bool isBrushable) { m_isBrushable = isBrushable; }

    void setData(const ChartData &data)
    {
        m_data = withFittedAxes(data);
        m_current = {};
        m_selection.reset();
        rebuild();
    }

    void setSelection(double from, double to)
    {
        m_selection = std::minmax(from, to);
        viewport()->update();
    }

    QPointF scenePoint(const QPointF &value) const
    {
        const QRectF area = chart()->plotArea();
        return {area.left() + area.width() * (value.x() - m_data.x.min) / (m_data.x.max - m_data.x.min),
                area.bottom() - area.height() * (value.y() - m_data.y.min) / (m_data.y.max - m_data.y.min)};
    }

protected:
    void drawForeground(QPainter *painter, const QRectF &) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(font());
        drawMarkers(*painter);
        painter->setClipRect(chart()->plotArea().adjusted(-5, -5, 5, 5), Qt::IntersectClip);
        if (m_selection)
            painter->fillRect(band(m_selection->first, m_selection->second),
                              translucent(palette().color(QPalette::Text), 0.1));
        for (const ChartData::Series &series : std::as_const(m_data.series)) {
            drawWhiskers(*painter, series);
            drawDots(*painter, series);
        }
        if (m_current.isDot && m_current.index >= 0) {
            painter->setPen(QPen(palette().color(QPalette::Text), 1.5));
            painter->setBrush(Qt::NoBrush);
            painter->drawEllipse(scenePoint(m_data.series[m_current.series].dots[m_current.index].at), 7, 7);
        }
        painter->restore();
    }

    void changeEvent(QEvent *event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
            rebuild();
    }

    bool viewportEvent(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QChartView::viewportEvent(event);
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipOf(markAt(help->pos()))), this);
        return true;
    }

    void mousePressEvent(QMouseEvent *event) override { m_press = event->pos(); }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (event->buttons().testFlag(Qt::LeftButton) && isBrushing(event->pos()))
            setSelection(valueAt(m_press), valueAt(event->pos()));
        viewport()->setCursor(markAt(event->pos()).index >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (event->button() != Qt::LeftButton)
            return;
        if (isBrushing(event->pos()))
            chooseRange(valueAt(m_press), valueAt(event->pos()));
        else if (const Mark mark = markAt(event->pos()); mark.index >= 0)
            choose(mark);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        if (m_data.series.isEmpty() || key < Qt::Key_Left || key > Qt::Key_Down) {
            event->ignore();
            return;
        }
        Mark next = m_current;
        int step = key == Qt::Key_Left ? -1 : 1;
        if (key == Qt::Key_Up || key == Qt::Key_Down)
            next = {.series = int((next.series + (key == Qt::Key_Up ? m_data.series.size() - 1 : 1)) %
                                  m_data.series.size())};
        if (next.index < 0)
            step = 1;

        const ChartData::Series &series = m_data.series[next.series];
        next.isDot = series.bars.isEmpty() || next.isDot;
        const qsizetype count = next.isDot ? series.dots.size() : series.bars.size();
        do {
            next.index += step;
        } while (!next.isDot && next.index >= 0 && next.index < count && series.bars[next.index].height == 0);
        if (next.index < 0 || next.index >= count)
            return;

        if (m_isBrushable && m_selection && !next.isDot && event->modifiers().testFlag(Qt::ShiftModifier)) {
            m_current = next;
            chooseRange(std::min(m_selection->first, series.bars[next.index].from),
                        std::max(m_selection->second, series.bars[next.index].to));
        } else {
            choose(next);
        }
    }

private:
    struct Mark
    {
        int series = 0;
        int index = -1;
        bool isDot = false;
    };

    static QColor translucent(QColor colour, double opacity)
    {
        colour.setAlphaF(float(opacity));
        return colour;
    }

    QCategoryAxis *makeAxis(const ChartData::Axis &description, Qt::Alignment side)
    {
        // Qt Charts leaves no room between the title and the labels.
        const QString padding = side == Qt::AlignLeft ? "&nbsp;&nbsp;" : "";
        auto *axis = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setStartValue(description.min - (description.max - description.min));
        for (const ChartData::Tick &tick : description.ticks) {
            if (tick.at >= description.min && tick.at <= description.max)
                axis->append(padding + tick.label.toHtmlEscaped(), tick.at);
        }
        axis->setRange(description.min, description.max);
        axis->setTruncateLabels(false);
        axis->setTitleText(description.title.toHtmlEscaped());
        axis->setTitleFont(font());
        axis->setLabelsFont(font());
        axis->setTitleBrush(theme::mutedText(palette()));
        axis->setLabelsBrush(theme::mutedText(palette()));
        axis->setGridLineColor(theme::gridLine(palette()));
        axis->setLinePenColor(theme::blend(theme::gridLine(palette()), theme::mutedText(palette()), 0.4));
        axis->setGridLineVisible(side == Qt::AlignLeft);
        axis->setLineVisible(side == Qt::AlignBottom);
        chart()->addAxis(axis, side);
        return axis;
    }

    static QAbstractSeries *makeBars(const ChartData::Series &series, const QColor &colour, bool isOverlaid)
    {
        QList<QPointF> outline;
        for (const ChartData::Bar &bar : series.bars) {
            const double gap = (bar.to - bar.from) * 0.04;
            outline << QPointF(bar.from + gap, 0) << QPointF(bar.from + gap, bar.height)
                    << QPointF(bar.to - gap, bar.height) << QPointF(bar.to - gap, 0);
        }
        auto *area = new QAreaSeries;
        auto *upper = new QLineSeries(area);
        upper->replace(outline);
        area->setUpperSeries(upper);
        area->setBrush(translucent(colour, isOverlaid ? 0.5 : 0.85));
        area->setPen(QPen(Qt::transparent, 0));
        return area;
    }

    void rebuild()
    {
        chart()->removeAllSeries();
        for (QAbstractAxis *axis : chart()->axes()) {
            chart()->removeAxis(axis);
            delete axis;
        }
        chart()->setBackgroundBrush(palette().base());
        chart()->setMargins({4, m_data.markers.isEmpty() ? 10 : fontMetrics().height() + 10, 14, 2});
        chart()->legend()->setLabelColor(palette().color(QPalette::Text));
        chart()->legend()->setFont(font());
        chart()->legend()->setVisible(std::ranges::count_if(m_data.series, [](const auto &series) {
                                          return !series.name.isEmpty();
                                      }) > 1);
        if (!(m_data.x.min < m_data.x.max))
            return;

        const QList<QAbstractAxis *> axes{makeAxis(m_data.x, Qt::AlignBottom),
                                          makeAxis(m_data.y, Qt::AlignLeft)};
        const bool isOverlaid = std::ranges::count_if(m_data.series, [](const auto &series) {
                                    return !series.bars.isEmpty();
                                }) > 1;
        const auto add = [&](QAbstractSeries *drawn, const QString &name) {
            drawn->setName(name.toHtmlEscaped());
            chart()->addSeries(drawn);
            for (QAbstractAxis *axis : axes)
                drawn->attachAxis(axis);
            chart()->legend()->markers(drawn).constFirst()->setVisible(!name.isEmpty());
        };
        for (const ChartData::Series &series : std::as_const(m_data.series)) {
            const QColor colour = theme::series(series.colour, palette());
            if (!series.bars.isEmpty())
                add(makeBars(series, colour, isOverlaid), series.name);
            // Even when it is empty, the line gives a series of dots its entry in the legend.
            auto *line = new QLineSeries;
            line->replace(series.line);
            line->setPen(QPen(colour, 2));
            add(line, series.bars.isEmpty() ? series.name : QString());
        }
        viewport()->update();
    }

    QRectF band(double from, double to) const
    {
        return QRectF(scenePoint({from, m_data.y.max}), scenePoint({to, m_data.y.min})) & chart()->plotArea();
    }

    void drawWhiskers(QPainter &painter, const ChartData::Series &series) const
    {
        const QColor colour = theme::series(series.colour, palette());
        painter.setPen(QPen(theme::blend(colour, palette().color(QPalette::Text), 0.4), 1.5, Qt::SolidLine,
                            Qt::FlatCap));
        // Without its caps, a narrow upright interval would not show.
        const QPointF cap(std::min(8.0, chart()->plotArea().width() / 6 / double(series.whiskers.size() + 1)),
                          0);
        for (const QLineF &whisker : series.whiskers) {
            const QLineF line(scenePoint(whisker.p1()), scenePoint(whisker.p2()));
            painter.drawLine(line);
            if (whisker.dy() == 0)
                continue;
            for (const QPointF end : {line.p1(), line.p2()})
                painter.drawLine(end - cap, end + cap);
        }
    }

    void drawDots(QPainter &painter, const ChartData::Series &series) const
    {
        const QColor colour = theme::series(series.colour, palette());
        const bool isCrowded = series.dots.size() > 200;
        const double radius = isCrowded ? 2 : 4;
        painter.setPen(isCrowded ? QPen(Qt::NoPen) : QPen(palette().color(QPalette::Base), 1));
        painter.setBrush(translucent(colour, isCrowded ? 0.5 : 0.9));
        // On the screen a crowd is stamped, which is several times quicker. Exports keep their circles.
        const QImage stamp =
            isCrowded && painter.device() == viewport() ? stampOf(painter.brush(), radius) : QImage();
        const QPointF toCorner = -QRectF({}, stamp.deviceIndependentSize()).center();
        // Past a few on one pixel, more dots change nothing but the time that painting takes.
        constexpr int Opaque = 4;
        QHash<std::pair<int, int>, int> dotsOnPixel;
        for (const ChartData::Dot &dot : series.dots) {
            const QPointF centre = scenePoint(dot.at);
            if (++dotsOnPixel[{qRound(centre.x()), qRound(centre.y())}] > Opaque)
                continue;
            if (stamp.isNull())
                painter.drawEllipse(centre, radius, radius);
            else
                painter.drawImage((centre + toCorner).toPoint(), stamp);
        }
    }

    QImage stampOf(const QBrush &brush, double radius) const
    {
        const int side = qCeil(2 * radius * devicePixelRatio());
        QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        {
            QPainter painter(&stamp);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(brush);
            painter.drawEllipse(stamp.rect());
        }
        stamp.setDevicePixelRatio(devicePixelRatio());
        return stamp;
    }

    void drawMarkers(QPainter &painter) const
    {
        const QRectF area = chart()->plotArea();
        QList<QRectF> taken;
        for (const ChartData::Marker &marker : m_data.markers) {
            const QColor colour =
                theme::blend(theme::series(marker.colour, palette()), palette().color(QPalette::Text), 0.3);
            const double x = scenePoint({marker.at, 0}).x();
            painter.fillRect(band(marker.low, marker.high), translucent(colour, 0.1));
            painter.setPen(QPen(colour, 1.3, Qt::DashLine));
            painter.drawLine(QLineF(x, area.top(), x, area.bottom()));

            QRectF label(0, 0, fontMetrics().horizontalAdvance(marker.label) + 8, fontMetrics().height());
            label.moveBottomLeft(
                {std::max(area.left(), std::min(x - label.width() / 2, area.right() - label.width())),
                 area.top()});
            while (
                std::ranges::any_of(taken, [&label](const QRectF &other) { return other.intersects(label); }))
                label.translate(0, label.height() + 1);
            taken << label;
            painter.fillRect(label, translucent(palette().color(QPalette::Base), 0.85));
            painter.drawText(label, Qt::AlignCenter, marker.label);
        }
    }

    double valueAt(const QPoint &position) const
    {
        const QRectF area = chart()->plotArea();
        return std::lerp(m_data.x.min, m_data.x.max,
                         std::clamp((mapToScene(position).x() - area.left()) / area.width(), 0.0, 1.0));
    }

    /// The nearest dot within reach; else the lowest bar that reaches the point; else the highest below it.
    Mark markAt(const QPoint &position) const
    {
        const QPointF point = mapToScene(position);
        if (!chart()->plotArea().adjusted(-6, -6, 6, 6).contains(point))
            return {};
        Mark dot;
        Mark bar;
        double dotDistance = 8;
        double barDistance = std::numeric_limits<double>::max();
        const double x = valueAt(position);
        for (int number = 0; number < m_data.series.size(); ++number) {
            const ChartData::Series &series = m_data.series[number];
            for (int index = 0; index < series.dots.size(); ++index) {
                if (const double distance = QLineF(point, scenePoint(series.dots[index].at)).length();
                    distance < dotDistance) {
                    dot = {number, index, true};
                    dotDistance = distance;
                }
            }
            for (int index = 0; index < series.bars.size(); ++index) {
                const ChartData::Bar &candidate = series.bars[index];
                const double depth = point.y() - scenePoint({x, candidate.height}).y();
                const double distance = depth >= 0 ? depth : height() - depth;
                if (x >= candidate.from && x <= candidate.to && candidate.height != 0 &&
                    distance < barDistance) {
                    bar = {number, index, false};
                    barDistance = distance;
                }
            }
        }
        return dot.index >= 0 ? dot : bar;
    }

    QString toolTipOf(const Mark &mark) const
    {
        if (mark.index < 0)
            return {};
        const ChartData::Series &series = m_data.series[mark.series];
        return mark.isDot ? series.dots[mark.index].toolTip : series.bars[mark.index].toolTip;
    }

    bool isBrushing(const QPoint &position) const
    {
        return m_isBrushable && std::abs(position.x() - m_press.x()) >= QApplication::startDragDistance();
    }

    void chooseRange(double from, double to)
    {
        setSelection(from, to);
        emit m_owner.rangeChosen(std::min(from, to), std::max(from, to));
    }

    void choose(const Mark &mark)
    {
        m_current = mark;
        setAccessibleDescription(toolTipOf(mark));
        if (mark.isDot) {
            m_selection.reset();
            viewport()->update();
            emit m_owner.dotChosen(mark.series, mark.index);
        } else {
            const ChartData::Bar &bar = m_data.series[mark.series].bars[mark.index];
            setSelection(bar.from, bar.to);
            emit m_owner.barChosen(mark.series, mark.index);
        }
    }

    Chart &m_owner;
    ChartData m_data;
    Mark m_current;
    std::optional<std::pair<double, double>> m_selection;
    QPoint m_press;
    bool m_isBrushable = false;
};

Chart::Chart(const QString &accessibleName, QWidget *parent) : QWidget(parent), m_plot(new Plot(*this))
{
    m_plot->setAccessibleName(accessibleName);
    m_plot->setMinimumSize(200, 140);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setFocusProxy(m_plot);
}

void Chart::setData(const ChartData &data)
{
    m_plot->setData(data);
}

const ChartData &Chart::data() const
{
    return m_plot->data();
}

void Chart::setBrushable(bool isBrushable)
{
    m_plot->setBrushable(isBrushable);
}

void Chart::setSelection(double from, double to)
{
    m_plot->setSelection(from, to);
}

QPoint Chart::positionOf(const QPointF &value) const
{
    return m_plot->viewport()->mapTo(this, m_plot->mapFromScene(m_plot->scenePoint(value)));
}

Figure Chart::figure() const
{
    const QSize size = m_plot->viewport()->size();
    return {size, [plot = m_plot, size](QPainter &painter) { plot->render(&painter, QRectF({}, size)); }};
}

} // namespace semascope
