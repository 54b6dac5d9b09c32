#pragma once

#include "valueformat.h"

namespace semascope::quantities {

/// An axis with bins that suit some values. A position on it is a decimal logarithm, or else a number of the
/// unit in its title.
class ValueAxis
{
public:
    struct Tick
    {
        double position = 0;
        QString label;
    };

    /// With \a trimsOutliers, a few far values go into the outer bins rather than squeeze all the others.
    ValueAxis(ValueFormat format, bool isLog, std::vector<double> values, bool trimsOutliers);

    const ValueFormat &format() const { return m_format; }
    QString title() const;
    /// None on a linear axis, where any round numbers will do.
    QList<Tick> ticks() const;

    /// Within the axis, however far out the value is.
    double positionOf(double value) const;
    double valueAt(double position) const;
    bool isBeyond(double value) const;

    /// Positions; one more than there are bins.
    const std::vector<double> &edges() const { return m_edges; }
    int binCount() const { return int(m_edges.size()) - 1; }
    /// As a bin holds values: with its lower edge and without its upper. On a clock, \a from may be the
    /// greater.
    bool liesBetween(double value, double from, double to) const;
    std::vector<int> countBins(std::span<const double> values) const;
    /// Such as "100–200 kg", or "2 t and more" where the last bin holds outliers.
    QString rangeText(double from, double to) const;

private:
    int binOf(double value) const;
    double unclamped(double value) const;
    void chooseLogEdges(double low, double high, int wanted);
    void chooseLinearEdges(double low, double high, int wanted);

    ValueFormat m_format;
    bool m_isLog;
    ValueFormat::DisplayUnit m_unit;
    std::vector<double> m_edges;
    bool m_hasLowOutliers = false;
    bool m_hasHighOutliers = false;
};

} // namespace semascope::quantities
