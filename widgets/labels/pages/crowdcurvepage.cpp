#include "crowdcurvepage.h"

#include "chart.h"
#include "resulttable.h"

#include <QVBoxLayout>

namespace semascope::labels {

CrowdCurvePage::CrowdCurvePage(Session &session)
    : LabelsPage(session), m_chart(new Chart(tr("Accuracy against the number of annotators"))),
      m_table(new ResultTable(session, tr("Points of the curve")))
{
    body().addWidget(m_chart, 5);
    body().addWidget(m_table, 2);
    setFocusProxy(m_chart);
    connect(m_table, &ResultTable::rowChosen, this, &CrowdCurvePage::showPoint);
    connect(m_chart, &Chart::dotChosen, this, [this](int series, int dot) {
        m_table->chooseRow(series * m_curve.points.back().annotators + dot);
    });
}

void CrowdCurvePage::compute()
{
    if (m_curveStudy == study()) {
        loader().cancel();
        showCurve();
        return;
    }
    loader().load(
        [shown = study()](Workspace &, Progress &progress) { return crowd::curveOf(*shown, progress); },
        [this, shown = study()](crowd::AccuracyCurve curve) {
            m_curveStudy = shown;
            m_curve = std::move(curve);
            showCurve();
        });
}

void CrowdCurvePage::showCurve()
{
    const crowd::Scale scale = m_curveStudy->counted.scale;
    const QString measure = scale == crowd::Scale::Numbers ? tr("Pearson's r") : tr("Accuracy");
    ChartData data{.x = {.title = tr("Annotators for each item"), .isWhole = true}, .y = {measure}};
    Table points = headed(crowd::curveTable(*m_curveStudy, m_curve), {{"method", tr("Method")},
                                                                      {"annotators", tr("Annotators")},
                                                                      {"accuracy", measure},
                                                                      {"r", measure},
                                                                      {"low", tr("Lowest")},
                                                                      {"high", tr("Highest")},
                                                                      {"subsets", tr("Subsets")},
                                                                      {"exhaustive", tr("All there are")}});
    for (qsizetype row = 0; row < points.rows.size(); ++row) {
        const crowd::AccuracyCurve::Point &point = m_curve.points[row];
        const QString method = crowd::titleOf(point.method, scale);
        points.rows[row][0] = method;
        if (point.annotators == 1)
            data.series << ChartData::Series{method, int(data.series.size())};
        const QPointF at(point.annotators, point.value);
        data.series.last().line << at;
        data.series.last().dots << ChartData::Dot{
            at, tr("%1: %2").arg(method, QLocale().toString(point.value, 'f', 3))};
    }
    setRemark(crowd::describeCurve(*m_curveStudy, m_curve));
    m_chart->setData(data);
    fill(*m_table, points, m_curve.points.empty() ? 0 : m_curve.points.back().annotators - 1);
}

void CrowdCurvePage::showPoint(int row)
{
    const crowd::AccuracyCurve::Point &point = m_curve.points[row];
    offerEvidence(evidenceOfItems(tr("%1: errors with %Ln annotator(s)", nullptr, point.annotators)
                                      .arg(m_table->cell(row, 0).toString()),
                                  m_curveStudy, missedItems(point.misses), tr("the worst first")));
}

Figure CrowdCurvePage::figure()
{
    return m_chart->figure();
}

TableSource CrowdCurvePage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::labels
