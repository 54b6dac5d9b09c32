#include "valueaxis.h"

#include "translate.h"

#include <cmath>

namespace semascope::quantities {
namespace {

/// Round values lie on the edges of bins, and rounding must not put them below.
constexpr double Slack = 1e-9;

/// Preferred numbers, which are nearly evenly spaced on a logarithmic axis.
const std::vector<std::vector<double>> &stepsInDecade()
{
    static const std::vector<std::vector<double>> steps{
        {1},
        {1, 3},
        {1, 2, 5},
        {1, 1.5, 2.5, 4, 6},
        {1, 1.25, 1.6, 2, 2.5, 3.2, 4, 5, 6.3, 8},
        {1, 1.1, 1.25, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.3, 7, 8, 9}};
    return steps;
}

} // namespace

ValueAxis::ValueAxis(ValueFormat format, bool isLog, std::vector<double> values, bool trimsOutliers)
    : m_format(std::move(format)), m_isLog(isLog && isLogarithmic(m_format.dimension()))
{
    std::ranges::sort(values);
    m_unit = m_format.unitFor(percentile(values, 0.5));
    if (m_format.dimension() == Dimension::Time) {
        for (int hour = 0; hour <= 24; ++hour)
            m_edges.push_back(hour);
        return;
    }

    std::vector<double> positions;
    for (const double value : values) {
        if (!m_isLog || value > 0)
            positions.push_back(unclamped(value));
    }
    double low = percentile(positions, 0);
    double high = percentile(positions, 1);
    if (const double spread = percentile(positions, 0.9) - percentile(positions, 0.1);
        trimsOutliers && spread > 0) {
        low = *std::ranges::lower_bound(positions, percentile(positions, 0.1) - spread);
        high = *(std::ranges::upper_bound(positions, percentile(positions, 0.9) + spread) - 1);
    }
    const int wanted = std::clamp(int(2.5 * std::sqrt(values.size())), 12, 40);
    if (m_isLog)
        chooseLogEdges(low, high, wanted);
    else
        chooseLinearEdges(low, high, wanted);
    m_hasLowOutliers = !values.empty() && unclamped(values.front()) + Slack < m_edges.front();
    m_hasHighOutliers = !values.empty() && unclamped(values.back()) + Slack >= m_edges.back();
}

void ValueAxis::chooseLogEdges(double low, double high, int wanted)
{
    const double margin = std::max(0.04 * (high - low), (0.6 - (high - low)) / 2);
    low -= margin;
    high += margin;
    const auto tooFine =
        std::find_if(stepsInDecade().begin() + 1, stepsInDecade().end(),
                     [&](const auto &steps) { return double(steps.size()) * (high - low) > wanted; });
    const double origin = std::log10(m_unit.size);
    for (int decade = int(std::floor(low - origin)); m_edges.empty() || m_edges.back() < high; ++decade) {
        for (const double step : *(tooFine - 1)) {
            const double edge = origin + decade + std::log10(step);
            if (edge <= low)
                m_edges.clear();
            if (m_edges.empty() || m_edges.back() < high)
                m_edges.push_back(edge);
        }
    }
}

void ValueAxis::chooseLinearEdges(double low, double high, int wanted)
{
    const double span = std::max({high - low, 0.05 * std::abs(high), low == high ? 10.0 : 0.0});
    const double decade = std::pow(10, std::floor(std::log10(span / wanted)));
    double width = decade;
    for (const double step : {2, 5, 10})
        width = span / width > wanted ? step * decade : width;
    const double first = std::floor(low / width + Slack) - (low == high ? 2 : 0);
    const int count = int(std::floor(high / width + Slack) - first) + (low == high ? 3 : 1);
    for (int edge = 0; edge <= count; ++edge)
        m_edges.push_back((first + edge) * width);
}

QString ValueAxis::title() const
{
    const QString dimension = titleOf(m_format.dimension());
    return m_isLog ? Tr::tr("%1 (logarithmic)").arg(dimension)
                   : Tr::tr("%1 (%2)").arg(dimension, m_unit.symbol);
}

QList<ValueAxis::Tick> ValueAxis::ticks() const
{
    constexpr int MostTicks = 8;
    if (!m_isLog)
        return {};
    QList<Tick> ticks;
    const double gap = (m_edges.back() - m_edges.front()) / MostTicks;
    const auto offer = [&](const ValueFormat::DisplayUnit &unit, double number) {
        const double position = std::log10(number * unit.size);
        const auto isNear = [&](const Tick &tick) { return std::abs(tick.position - position) < gap; };
        if (position > m_edges.front() - Slack && position < m_edges.back() - gap / 4 &&
            &m_format.unitFor(number * unit.size) == &unit && std::ranges::none_of(ticks, isNear))
            ticks << Tick{std::max(position, m_edges.front()), m_format.text(number * unit.size)};
    };
    // The roundest numbers choose their places first.
    for (const double step : {1.0, 5.0, 2.0, 3.0, 1.5, 7.0}) {
        for (const ValueFormat::DisplayUnit &unit : m_format.units()) {
            const double origin = std::log10(unit.size);
            for (int decade = int(std::floor(m_edges.front() - origin)); decade <= m_edges.back() - origin;
                 ++decade)
                offer(unit, step * std::pow(10, decade));
        }
    }
    std::ranges::sort(ticks, {}, &Tick::position);
    return ticks;
}

double ValueAxis::unclamped(double value) const
{
    if (m_isLog)
        return value > 0 ? std::log10(value) : std::numeric_limits<double>::lowest();
    return ((m_format.dimension() == Dimension::Time ? std::fmod(value, SecondsPerDay) : value) -
            m_unit.zero) /
           m_unit.size;
}

double ValueAxis::positionOf(double value) const
{
    return std::clamp(unclamped(value), m_edges.front(), m_edges.back());
}

bool ValueAxis::isBeyond(double value) const
{
    return std::abs(unclamped(value) - positionOf(value)) > Slack;
}

double ValueAxis::valueAt(double position) const
{
    return m_isLog ? std::pow(10, position) : position * m_unit.size + m_unit.zero;
}

int ValueAxis::binOf(double value) const
{
    return std::clamp(int(std::ranges::upper_bound(m_edges, positionOf(value) + Slack) - m_edges.begin()) - 1,
                      0, binCount() - 1);
}

bool ValueAxis::liesBetween(double value, double from, double to) const
{
    const double position = positionOf(value) + Slack;
    const bool isBelowEnd = position < to || to >= m_edges.back();
    return from <= to ? position >= from && isBelowEnd : position >= from || isBelowEnd;
}

std::vector<int> ValueAxis::countBins(std::span<const double> values) const
{
    std::vector<int> counts(binCount());
    for (const double value : values)
        ++counts[binOf(value)];
    return counts;
}

QString ValueAxis::rangeText(double from, double to) const
{
    const bool isOpenBelow = m_hasLowOutliers && from <= m_edges.front();
    const bool isOpenAbove = m_hasHighOutliers && to >= m_edges.back();
    if (isOpenBelow && isOpenAbove)
        return Tr::tr("all values");
    if (isOpenBelow)
        return Tr::tr("below %1").arg(m_format.text(valueAt(to)));
    return isOpenAbove ? Tr::tr("%1 and more").arg(m_format.text(valueAt(from)))
                       : m_format.range(valueAt(from), valueAt(to));
}

} // namespace semascope::quantities
