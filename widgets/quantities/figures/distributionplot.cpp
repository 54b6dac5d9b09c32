#include "distributionplot.h"

#include "spreadchart.h"
#include "translate.h"
#include <ranges>

namespace semascope::quantities {
namespace {

constexpr std::size_t MostPoints = 20;

bool hasFewPoints(const Distribution &distribution)
{
    return distribution.table.isEmpty() && distribution.values.size() <= MostPoints;
}

std::vector<double> valuesToFit(const std::vector<Distribution> &series, bool withRanges)
{
    std::vector<double> values;
    for (const Distribution &distribution : series) {
        // Each series weighs the same, or a small one would be trimmed away as outliers.
        const std::size_t copies = std::ranges::max(series | std::views::transform([](const auto &each) {
                                                        return each.values.size();
                                                    })) /
                                   distribution.values.size();
        for (std::size_t copy = 0; copy < copies; ++copy)
            values.insert(values.end(), distribution.values.begin(), distribution.values.end());
        for (const Observation &observation :
             withRanges ? std::span(distribution.observations) : std::span<const Observation>())
            values.insert(values.end(), {observation.low, observation.high});
    }
    return values;
}

} // namespace

DistributionPlot::DistributionPlot(std::vector<Distribution> series, UnitSystem system, bool isLog)
    : m_series(std::make_shared<std::vector<Distribution>>(std::move(series))),
      m_showsPoints(std::ranges::all_of(*m_series, hasFewPoints)),
      m_axis(ValueFormat(m_series->front(), system), isLog, valuesToFit(*m_series, m_showsPoints),
             !m_showsPoints),
      m_chartData{chartAxisOf(m_axis)}
{
    for (int number = 0; number < std::ssize(*m_series); ++number) {
        const Distribution &distribution = (*m_series)[number];
        m_chartData.series << ChartData::Series{distribution.name, number};
        if (m_showsPoints)
            addPoints(number);
        else
            addBars(number);

        const QString median = m_axis.format().text(distribution.median());
        ChartData::Marker marker{m_axis.positionOf(distribution.median()),
                                 m_series->size() == 1 ? Tr::tr("median %1").arg(median) : median, number};
        if (const auto interval = m_series->size() == 1 ? medianInterval(distribution) : std::nullopt) {
            marker.low = m_axis.positionOf(interval->first);
            marker.high = m_axis.positionOf(interval->second);
        }
        m_chartData.markers << marker;
    }
}

/// Each observation has a line of its own, so that ranges do not hide one another.
void DistributionPlot::addPoints(int number)
{
    constexpr double FewestLines = 8;
    const Distribution &distribution = (*m_series)[number];
    ChartData::Axis &lines = m_chartData.y;
    ChartData::Series &series = m_chartData.series.last();
    const auto count = double(distribution.observations.size());
    const double room = std::max(count + 1, FewestLines / double(m_series->size()));
    const double middle = lines.min - room / 2;
    lines.min -= room;
    lines.ticks.prepend({middle, distribution.name});

    double height = middle - (count - 1) / 2;
    for (const Observation &observation : distribution.observations) {
        series.dots << ChartData::Dot{{m_axis.positionOf(observation.value), height},
                                      m_axis.format().remark(observation)};
        if (observation.low != observation.high)
            series.whiskers << QLineF(m_axis.positionOf(observation.low), height,
                                      m_axis.positionOf(observation.high), height);
        ++height;
    }
}

void DistributionPlot::addBars(int number)
{
    const Distribution &distribution = (*m_series)[number];
    const bool showsCounts = m_series->size() == 1 && distribution.table.isEmpty();
    m_chartData.y = {.title = showsCounts ? Tr::tr("Observations") : Tr::tr("Share of the observations (%)"),
                     .isWhole = showsCounts};
    const std::vector<int> counts = m_axis.countBins(distribution.values);
    for (int bin = 0; bin < m_axis.binCount(); ++bin) {
        const double from = m_axis.edges()[bin];
        const double to = m_axis.edges()[bin + 1];
        const double share = 100.0 * counts[bin] / double(distribution.values.size());
        const QString amount = distribution.table.isEmpty()
                                   ? Tr::tr("%Ln observation(s)", nullptr, counts[bin])
                                   : Tr::tr("about %1%").arg(qRound(share));
        m_chartData.series.last().bars << ChartData::Bar{
            from, to, showsCounts ? counts[bin] : share,
            Tr::tr("%1, %2: %3").arg(distribution.name, m_axis.rangeText(from, to), amount)};
    }
}

QString DistributionPlot::outlierNote() const
{
    int count = 0;
    for (const Distribution &distribution : *m_series) {
        if (distribution.table.isEmpty())
            count += int(std::ranges::count_if(distribution.values,
                                               [this](double value) { return m_axis.isBeyond(value); }));
    }
    return count == 0 ? QString()
                      : Tr::tr("The ends of the axis also hold %Ln value(s) beyond it.", nullptr, count);
}

std::vector<Distribution> DistributionPlot::between(double from, double to) const
{
    std::vector<Distribution> parts;
    for (const Distribution &whole : *m_series) {
        const auto isInside = [&](const Observation &each) {
            return m_axis.liesBetween(each.value, from, to);
        };
        parts.push_back(whole.table.isEmpty() ? whole.subset(whole.name, isInside) : whole);
    }
    return parts;
}

Table DistributionPlot::table() const
{
    Table table{{Tr::tr("Series"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Unit"), Tr::tr("Description"),
                 m_showsPoints ? Tr::tr("Observations") : m_chartData.y.title},
                {}};
    for (int number = 0; number < std::ssize(*m_series); ++number) {
        const Distribution &distribution = (*m_series)[number];
        for (const ChartData::Bar &bar : m_chartData.series[number].bars) {
            table.rows << QVariantList{
                distribution.name,   m_axis.valueAt(bar.from),           m_axis.valueAt(bar.to),
                distribution.unit(), m_axis.rangeText(bar.from, bar.to), bar.height};
        }
        for (const Observation &each :
             m_showsPoints ? std::span(distribution.observations) : std::span<const Observation>())
            table.rows << QVariantList{
                distribution.name, each.low, each.high, distribution.unit(), m_axis.format().remark(each), 1};
    }
    return table;
}

} // namespace semascope::quantities
