#include "chartaxis.h"

#include <QLocale>

#include <cmath>

namespace semascope {
namespace {

/// 1, 2 or 5 times a power of ten, giving about five steps.
double roundStep(double range, bool isWhole)
{
    const double rough = range / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        if (factor * power >= rough)
            step = factor * power;
    }
    return isWhole ? std::max(step, 1.0) : step;
}

void fitAxis(ChartData::Axis &axis, QList<double> values, bool needsMargin)
{
    values.removeIf([](double value) { return !std::isfinite(value); });
    if (!(axis.min < axis.max)) {
        const auto [low, high] =
            values.isEmpty() ? std::ranges::minmax_result{0.0, 0.0} : std::ranges::minmax(values);
        const double margin = high > low ? (high - low) * (needsMargin ? 0.06 : 0.01) : 1;
        axis.min = low == 0 ? 0 : low - margin;
        axis.max = high + margin;
    }
    if (!axis.ticks.isEmpty() || !(axis.min < axis.max))
        return;

    const double step = roundStep(axis.max - axis.min, axis.isWhole);
    const int decimals = std::max(0, -int(std::floor(std::log10(step))));
    QLocale locale;
    if (axis.isWhole && axis.max < 10000)
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    for (auto index = qint64(std::ceil(axis.min / step)); double(index) * step <= axis.max + step * 1e-9;
         ++index)
        axis.ticks.append({double(index) * step, locale.toString(double(index) * step, 'f', decimals)});
}

} // namespace

ChartData withFittedAxes(ChartData data)
{
    QList<double> xs;
    QList<double> ys;
    bool hasDots = false;
    const auto include = [&](const QPointF &point) {
        xs << point.x();
        ys << point.y();
    };
    for (const ChartData::Series &series : std::as_const(data.series)) {
        for (const ChartData::Bar &bar : series.bars) {
            include({bar.from, 0});
            include({bar.to, bar.height});
        }
        for (const ChartData::Dot &dot : series.dots)
            include(dot.at);
        for (const QLineF &whisker : series.whiskers) {
            include(whisker.p1());
            include(whisker.p2());
        }
        std::ranges::for_each(series.line, include);
        hasDots = hasDots || !series.dots.isEmpty();
    }
    fitAxis(data.x, xs, hasDots);
    fitAxis(data.y, ys, true);
    return data;
}

} // namespace semascope
