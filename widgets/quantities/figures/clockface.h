#pragma once

#include "distributionplot.h"

#include <QWidget>

namespace semascope::quantities {

/// Times of day on a dial of 24 hours, midnight at the top. A click chooses an hour and a drag several, as do
/// the arrow keys without and with Shift.
class ClockFace : public QWidget
{
    Q_OBJECT

public:
    explicit ClockFace(QWidget *parent = nullptr);

    /// Clears the selection.
    void setPlot(const DistributionPlot &plot);
    /// In hours, clockwise; it may pass midnight.
    void setSelection(double from, double to);

    /// \a reach goes from 0 at the centre to 1 at the rim.
    QPointF positionOf(double hour, double reach) const;

signals:
    void rangeChosen(double from, double to);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    double radius() const;
    int hourAt(const QPointF &point) const;
    QString describeHour(int hour) const;
    void drawWedge(QPainter &painter, double from, double hours, double reach) const;
    void drawDial(QPainter &painter) const;
    void drawSeries(QPainter &painter, int number) const;
    void selectHours();
    void chooseHours();

    std::optional<DistributionPlot> m_plot;
    std::optional<std::pair<double, double>> m_selection;
    /// Where a drag began and where it is. The second counts on past midnight, either way.
    int m_anchor = -1;
    int m_cursor = -1;
};

} // namespace semascope::quantities
