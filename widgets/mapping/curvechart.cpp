#include "curvechart.h"

#include "percenttext.h"
#include "translate.h"

namespace semascope::mapping {

ChartData curveChart(const QList<LearningCurve> &curves, CurveMeasure measure)
{
    const QStringList titles{Tr::tr("Validation P@1, %"), Tr::tr("Validation pollution, %"),
                             Tr::tr("Training loss")};
    ChartData chart{
        {.title = curves.value(0).isByEpoch ? Tr::tr("Epoch") : Tr::tr("Training pairs"), .isWhole = true},
        {titles[int(measure)]}};
    for (const LearningCurve &curve : curves) {
        ChartData::Series series{curve.name, int(chart.series.size())};
        for (const LearningCurve::Point &point : curve.points) {
            const QPointF at(point.at, std::array{100 * point.precision, 100 * point.pollution,
                                                  point.loss}[std::size_t(measure)]);
            series.line << at;
            if (curves.size() == 1)
                series.dots << ChartData::Dot{
                    at, Tr::tr("P@1 %1, pollution %2")
                            .arg(percentText(point.precision), percentText(point.pollution))};
        }
        chart.series << series;
    }
    return chart;
}

} // namespace semascope::mapping
