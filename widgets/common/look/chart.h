#pragma once

#include "figure.h"

#include <QWidget>

namespace semascope {

/// What a Chart shows. Its axes are linear: for a logarithmic one, give logarithms and label the ticks.
struct ChartData
{
    struct Tick
    {
        double at = 0;
        QString label;
    };

    struct Axis
    {
        QString title;
        /// If they are equal, the range is fitted to the data.
        double min = 0;
        double max = 0;
        /// If there are none, round numbers are chosen.
        QList<Tick> ticks;
        /// For counts and years: no fractions among the chosen ticks, and no separators in those under
        /// 10,000.
        bool isWhole = false;
    };

    struct Bar
    {
        double from = 0;
        double to = 0;
        double height = 0;
        QString toolTip;
    };

    struct Dot
    {
        QPointF at;
        QString toolTip;
    };

    struct Series
    {
        /// Series with a name are in the legend, which appears once there are two.
        QString name;
        /// For theme::series().
        int colour = 0;
        /// In rising order.
        QList<Bar> bars;
        QList<QPointF> line;
        /// Thousands are fine.
        QList<Dot> dots;
        /// Such as intervals.
        QList<QLineF> whiskers;
    };

    /// A labelled vertical line, such as a median, over a band from low to high, such as its interval.
    struct Marker
    {
        double at = 0;
        QString label;
        int colour = 0;
        double low = 0;
        double high = 0;
    };

    Axis x;
    Axis y;
    QList<Series> series;
    QList<Marker> markers;
};

/// Bars, lines and dots on two axes. It is the only code that knows Qt Charts. The arrow keys step through
/// the bars of a series, or its dots if it has no bars, and up and down change the series.
class Chart : public QWidget
{
    Q_OBJECT

public:
    explicit Chart(const QString &accessibleName, QWidget *parent = nullptr);

    /// Clears the selection. All text is plain.
    void setData(const ChartData &data);
    const ChartData &data() const;

    /// Lets a drag, or Shift with the arrow keys, choose a range.
    void setBrushable(bool isBrushable);
    /// Shades a stretch of the x axis, as choosing a bar or a range does.
    void setSelection(double from, double to);

    /// Where a point of the data is in this widget.
    QPoint positionOf(const QPointF &value) const;
    Figure figure() const;

signals:
    void barChosen(int series, int bar);
    void dotChosen(int series, int dot);
    void rangeChosen(double from, double to);

private:
    class Plot;

    Plot *m_plot;
};

} // namespace semascope
