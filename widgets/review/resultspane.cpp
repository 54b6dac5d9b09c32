#include "resultspane.h"

#include "chart.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"

#include <QBoxLayout>

namespace semascope::review {

ResultsPane::ResultsPane(Session &session)
    : m_summary(new TextLabel(TextLabel::Style::Heading)), m_details(new QWidget),
      m_table(new ResultTable(session, tr("Results"))),
      m_chart(new Chart(tr("Estimates with their intervals")))
{
    m_summary->setObjectName("precision");
    auto *halves = new QHBoxLayout(m_details);
    halves->setContentsMargins({});
    halves->addWidget(m_table, 3);
    halves->addWidget(m_chart, 2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_details, 1);
    layout->addStretch();

    connect(m_table, &ResultTable::rowChosen, this, &ResultsPane::chooseRow);
    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) { chooseRow(m_charted[dot]); });
}

void ResultsPane::setResults(const SampleResults &results)
{
    m_rows = results.rows;
    m_summary->setText(results.summary());
    const QSignalBlocker blocker(m_table);
    m_table->setTable(results.printedTable());
    drawChart();
    m_details->setVisible(
        std::ranges::any_of(m_rows, [](const SampleResults::Row &row) { return row.estimate.has_value(); }));
}

void ResultsPane::withhold(const QString &reason)
{
    m_rows.clear();
    m_charted.clear();
    m_summary->setText(reason);
    m_details->hide();
}

Figure ResultsPane::figure() const
{
    return m_charted.isEmpty() ? Figure() : m_chart->figure();
}

void ResultsPane::drawChart()
{
    m_charted.clear();
    for (int row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].estimate && m_rows[row].type != SampleResults::Row::Type::Scale)
            m_charted << row;
    }
    auto height = double(m_charted.size());
    ChartData data{{.title = tr("Per cent"), .min = -3, .max = 103},
                   {.min = 0.4, .max = height + 0.6},
                   {{.colour = theme::Blue}}};
    for (const int percent : {0, 50, 100})
        data.x.ticks << ChartData::Tick{double(percent), QLocale().toString(percent)};
    for (const int row : std::as_const(m_charted)) {
        const auto [share, low, high] = *m_rows[row].estimate;
        const QString title = m_rows[row].title();
        data.y.ticks.prepend({height, fontMetrics().elidedText(title, Qt::ElideMiddle, 115)});
        data.series.first().dots << ChartData::Dot{{100 * share, height}, title};
        data.series.first().whiskers << QLineF(100 * low, height, 100 * high, height);
        --height;
    }
    m_chart->setData(data);
    m_chart->setVisible(!m_charted.isEmpty());
}

/// Behind a precision, it is the errors that one wants to read.
void ResultsPane::chooseRow(int row)
{
    using Type = SampleResults::Row::Type;
    const SampleResults::Row &chosen = m_rows[row];
    if (chosen.type == Type::Category || chosen.type == Type::Scale) {
        emit itemsChosen(chosen.title(), chosen.matching);
        return;
    }
    QList<int> items = chosen.judged;
    std::ranges::stable_partition(
        items, [&chosen](int item) { return !std::ranges::binary_search(chosen.matching, item); });
    emit itemsChosen(chosen.type == Type::Stratum ? tr("%1, the wrong ones first").arg(chosen.name)
                                                  : tr("Judged items, the wrong ones first"),
                     items);
}

} // namespace semascope::review
