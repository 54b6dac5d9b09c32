#include "spreadchart.h"

#include "theme.h"
#include "translate.h"

namespace semascope::quantities {

ChartData::Axis chartAxisOf(const ValueAxis &axis)
{
    ChartData::Axis described{axis.title(), axis.edges().front(), axis.edges().back()};
    for (const auto &[position, label] : axis.ticks())
        described.ticks << ChartData::Tick{position, label};
    return described;
}

ChartData spreadChart(const std::vector<WordRow> &rows, const ValueFormat &format, const QString &reference)
{
    std::vector<double> values;
    for (const WordRow &row : rows)
        values.insert(values.end(), {row.summary.percentiles[1], row.summary.percentiles[3]});
    const ValueAxis axis(format, true, values, false);
    ChartData data{
        chartAxisOf(axis), {.min = 0.4, .max = double(rows.size()) + 0.6}, {{.colour = theme::Blue}}};
    auto height = double(rows.size());
    for (const WordRow &row : rows) {
        const auto &at = row.summary.percentiles;
        const double median = axis.positionOf(row.summary.median());
        const QString text = format.text(row.summary.median());
        data.y.ticks.prepend(
            {height, row.count ? Tr::tr("%1 (%L2)").arg(row.word).arg(*row.count) : row.word});
        data.series.first().dots << ChartData::Dot{
            {median, height},
            Tr::tr("%1: %2, middle half %3").arg(row.word, text, format.range(at[1], at[3]))};
        // On a clock the middle half may pass midnight.
        if (at[1] <= at[3])
            data.series.first().whiskers
                << QLineF(axis.positionOf(at[1]), height, axis.positionOf(at[3]), height);
        if (row.word == reference)
            data.markers << ChartData::Marker{median, Tr::tr("%1: %2").arg(row.word, text), theme::Orange};
        --height;
    }
    return data;
}

} // namespace semascope::quantities
