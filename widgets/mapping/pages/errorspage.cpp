#include "errorspage.h"

#include "chart.h"
#include "labelfilter.h"
#include "mappingevidence.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"

#include <QVBoxLayout>

namespace semascope::mapping {

ErrorsPage::ErrorsPage(Session &session)
    : MappingPage(session), m_chart(new Chart(tr("Outcomes"))), m_explanation(new TextLabel),
      m_queryTable(new ResultTable(session, tr("Queries")))
{
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_chart, 2);
    layout->addWidget(m_explanation);
    layout->addWidget(m_queryTable, 3);
    setFocusProxy(m_chart);

    const auto queryAt = [this](int row) { return m_queries[std::size_t(m_outcome)][std::size_t(row)]; };
    connect(m_chart, &Chart::barChosen, this, [this](int, int bar) { showOutcome(bar); });
    connect(m_queryTable, &ResultTable::rowChosen, this, [this, queryAt](int row) {
        const Evaluation &evaluation = context().evaluation();
        showEvidence(cardList(context(), evaluation.sourceLabel(evaluation.queries[queryAt(row)].source), {},
                              queryCards(evaluation, {queryAt(row)})));
    });
    connect(m_queryTable, &ResultTable::rowActivated, this, [this, queryAt](int row) {
        go(context().placeOf(context().evaluation().queries[queryAt(row)].source));
    });
}

Figure ErrorsPage::figure()
{
    return m_chart->figure();
}

TableSource ErrorsPage::table()
{
    return [shown = context()](Workspace &, TableSink &sink, Progress &) {
        queriesReport(shown.evaluation(), firstRows(shown.evaluation().queries.size()))
            .withTitles()
            .writeTo(sink);
    };
}

void ErrorsPage::refresh()
{
    load(
        [](const PageContext &context, Workspace &workspace, Progress &) {
            const Evaluation &evaluation = context.evaluation();
            std::vector<Rows> queries(std::size_t(Outcome::Unjudged) + 1);
            const LabelFilter filter(workspace, context.place.option(LabelFilterOption));
            for (VectorRow query = 0; query < evaluation.queries.size(); ++query) {
                const std::optional<VectorRow> answer = evaluation.firstAnswer(query);
                if (filter.accepts(answerTarget(evaluation.sourceLabel(evaluation.queries[query].source),
                                                answer ? evaluation.targetLabel(*answer) : QString())))
                    queries[std::size_t(evaluation.outcome(query))].push_back(query);
            }
            if (queries.back().empty())
                queries.pop_back();
            return queries;
        },
        [this](const std::vector<Rows> &queries) {
            m_queries = queries;
            const QStringList titles = Choices::of<Outcome>().titles;
            ChartData chart{{{}, -0.5, double(queries.size()) - 0.5},
                            {.title = tr("Queries"), .isWhole = true},
                            {{{}, theme::Blue}}};
            for (int outcome = 0; outcome < int(queries.size()); ++outcome) {
                const auto count = qint64(queries[std::size_t(outcome)].size());
                const QString label = tr("%1 (%L2)").arg(titles[outcome]).arg(count);
                chart.x.ticks << ChartData::Tick{double(outcome), label};
                chart.series.first().bars
                    << ChartData::Bar{outcome - 0.35, outcome + 0.35, double(count), label};
            }
            m_chart->setData(chart);
            // The commonest kind of error, or the right answers if there is none.
            const auto commonest =
                std::ranges::max_element(queries.begin() + 1, queries.end(), {}, &Rows::size);
            const int opening = commonest->empty() ? 0 : int(commonest - queries.begin());
            showOutcome(context().keepsEvidence && m_outcome < int(queries.size()) ? m_outcome : opening);
        });
}

void ErrorsPage::showOutcome(int outcome)
{
    const QStringList explanations{
        tr("The first answer is a right one."),
        tr("The first answer is wrong, and is a training label."),
        tr("The first answer is wrong, and is a hub but no training label."),
        tr("A right answer is among the first five, behind an ordinary word."),
        tr("The first answer is an ordinary word, and no right one is among the first five."),
        tr("No right answer is known for these. Label one to have it counted.")};
    m_outcome = outcome;
    const Rows &queries = m_queries[std::size_t(outcome)];
    m_chart->setSelection(outcome - 0.5, outcome + 0.5);
    m_explanation->setText(explanations[outcome]);
    m_queryTable->setTable(queriesReport(context().evaluation(), queries).withTitles());
    showEvidence(cardList(context(), titleOf(Outcome(outcome)), explanations[outcome],
                          queryCards(context().evaluation(), queries)));
}

} // namespace semascope::mapping
