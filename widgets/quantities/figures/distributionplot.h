#pragma once

#include "chart.h"
#include "table.h"
#include "valueaxis.h"

namespace semascope::quantities {

/// Distributions of one dimension on one axis: as single points when there are few, and else as bars.
class DistributionPlot
{
public:
    /// None of the \a series may be empty.
    DistributionPlot(std::vector<Distribution> series, UnitSystem system, bool isLog);

    const std::vector<Distribution> &series() const { return *m_series; }
    const ValueAxis &axis() const { return m_axis; }
    /// A dot for each observation, in their order, or a bar for each bin.
    const ChartData &chartData() const { return m_chartData; }
    bool showsPoints() const { return m_showsPoints; }

    /// Says so if some values are drawn at the ends of the axis though they lie beyond.
    QString outlierNote() const;

    /// What each series has between two positions. On a clock the range may pass midnight.
    std::vector<Distribution> between(double from, double to) const;
    /// The points or the bars.
    Table table() const;

private:
    void addPoints(int number);
    void addBars(int number);

    std::shared_ptr<const std::vector<Distribution>> m_series;
    bool m_showsPoints;
    ValueAxis m_axis;
    ChartData m_chartData;
};

} // namespace semascope::quantities
