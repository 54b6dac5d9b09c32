#include "pollutionpage.h"

#include "chart.h"
#include "mappingcontrols.h"
#include "mappingevidence.h"
#include "percenttext.h"
#include "picturestrip.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"
#include "theme.h"
#include "translate.h"
#include "vectorstore.h"

#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace semascope::mapping {
namespace {

ChartData pollutionChart(const std::vector<PollutionPoint> &points, const ChartData::Axis &axis,
                         const std::function<double(const PollutionPoint &)> &along)
{
    ChartData chart{axis,
                    {Tr::tr("Polluted queries, %"), 0, 100},
                    {{Tr::tr("Mapping"), theme::Orange}, {Tr::tr("Chance"), theme::Sky}}};
    for (const PollutionPoint &point : points) {
        chart.series[0].line << QPointF(along(point), 100 * point.pollution);
        chart.series[0].dots << ChartData::Dot{
            chart.series[0].line.last(),
            Tr::tr("k = %1, %Ln word(s) searched: %2, against %3 by chance", nullptr, int(point.searched))
                .arg(QString::number(point.k), percentText(point.pollution), percentText(point.chance))};
        chart.series[1].line << QPointF(along(point), 100 * point.chance);
    }
    return chart;
}

} // namespace

PollutionPage::PollutionPage(Session &session)
    : MappingPage(session), m_figures(new TextLabel), m_byDepth(new Chart(tr("Pollution by k"))),
      m_bySize(new Chart(tr("Pollution by size of the search space"))),
      m_polluterTable(new ResultTable(session, tr("Polluting labels"))),
      m_victims(new PictureStrip(session, tr("Victims"))), m_seenCheck(new QWidget),
      m_seenResult(new TextLabel(TextLabel::Style::Muted)), m_examples(new QComboBox)
{
    m_figures->setObjectName("pollution");
    m_seenCheck->setLayout(makeSeenCheck());
    auto *charts = new QHBoxLayout;
    charts->addWidget(m_byDepth, 1);
    charts->addWidget(m_bySize, 1);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_figures);
    layout->addWidget(m_seenCheck);
    layout->addLayout(charts, 3);
    layout->addWidget(m_polluterTable, 2);
    layout->addWidget(m_victims);
    setFocusProxy(m_polluterTable);

    connect(m_byDepth, &Chart::dotChosen, this, [this](int, int dot) { showDepth(dot + 1); });
    connect(m_bySize, &Chart::dotChosen, this, [this](int, int dot) { showSize(dot); });
    connect(m_polluterTable, &ResultTable::rowChosen, this, &PollutionPage::showPolluter);
    connect(m_victims, &PictureStrip::placeRequested, this, &PollutionPage::go);
}

QLayout *PollutionPage::makeSeenCheck()
{
    m_seenResult->setObjectName("seen");
    m_examples->setAccessibleName(tr("Space with three examples of each label"));
    m_examples->setToolTip(m_examples->accessibleName());
    makeShrinkable(*m_examples);
    m_examples->setMinimumContentsLength(16);
    auto *check = new QPushButton(tr("Measure the Cost"));
    check->setObjectName("check");
    check->setToolTip(tr(
        "Trains on two examples of each training label, and tests on a third with and without the correction."));
    connect(check, &QPushButton::clicked, this, &PollutionPage::checkSeenLabels);
    auto *row = new QHBoxLayout;
    row->setContentsMargins({});
    row->addWidget(m_seenResult, 1);
    row->addWidget(m_examples);
    row->addWidget(check);
    return row;
}

Figure PollutionPage::figure()
{
    return sideBySide(m_byDepth->figure(), m_bySize->figure());
}

TableSource PollutionPage::table()
{
    return sourceOf(m_polluterTable->shownTable());
}

void PollutionPage::refresh()
{
    load([](const PageContext &context, Workspace &,
            Progress &progress) { return pollutionBySearchSize(context.evaluation(), progress); },
         [this](const std::vector<PollutionPoint> &bySize) {
             const Evaluation &evaluation = context().evaluation();
             m_sizes = bySize;
             showCharts();
             listExampleSpaces();
             m_polluters = worstPolluters(evaluation);
             m_victims->setItems(context(), {});
             m_victims->setVisible(context().mapping().from.kind == PicturesKind && !m_polluters.empty());
             fill(*m_polluterTable, pollutersReport(evaluation, m_polluters));
         });
}

void PollutionPage::showCharts()
{
    const Evaluation &evaluation = context().evaluation();
    const std::vector<PollutionPoint> byDepth = pollutionByDepth(evaluation);
    QString text = tr("A training label is the first answer for %1 of the queries, against %2 by chance.")
                       .arg(percentText(byDepth.front().pollution), percentText(byDepth.front().chance));
    if (evaluation.goldPollution() > 0)
        text += ' ' + tr("For %1 the gold answer is one.").arg(percentText(evaluation.goldPollution()));
    m_figures->setText(
        m_sizes.empty()
            ? tr("No training labels are known, so nothing can pollute. Name them when you make the mapping.")
            : text);

    m_byDepth->setData(pollutionChart(byDepth, {.title = tr("Answers looked at (k)"), .isWhole = true},
                                      [](const PollutionPoint &point) { return double(point.k); }));
    const auto logSize = [](const PollutionPoint &point) { return std::log10(double(point.searched)); };
    ChartData::Axis sizes{tr("Words searched, at k = 1")};
    if (!m_sizes.empty()) {
        sizes.min = logSize(m_sizes.front()) - 0.05;
        sizes.max = logSize(m_sizes.back()) + 0.1;
        for (const PollutionPoint &point : {m_sizes.front(), m_sizes[m_sizes.size() / 2], m_sizes.back()})
            sizes.ticks << ChartData::Tick{logSize(point), QLocale().toString(qint64(point.searched))};
    }
    m_bySize->setData(pollutionChart(m_sizes, sizes, logSize));
}

void PollutionPage::showDepth(int depth)
{
    const Evaluation &evaluation = context().evaluation();
    QList<PairCard> cards;
    for (VectorRow query = 0; query < evaluation.queries.size(); ++query) {
        if (const std::optional<VectorRow> label = evaluation.firstTrainingLabel(query, std::size_t(depth)))
            cards << queryCards(evaluation, {query}, label);
    }
    showEvidence(cardList(context(), tr("Polluted at k = %1").arg(depth),
                          tr("Each query with its nearest training label."), cards));
}

void PollutionPage::showSize(int point)
{
    const PollutionPoint &chosen = m_sizes[std::size_t(point)];
    QList<PairCard> cards;
    for (const RowPair &pair : chosen.polluted)
        cards << PairCard{pair, {}, tr("First answer")};
    showEvidence(
        cardList(context(), tr("Polluted among %Ln word(s)", nullptr, int(chosen.searched)), {}, cards));
}

void PollutionPage::showPolluter(int row)
{
    const Evaluation &evaluation = context().evaluation();
    const Polluter &polluter = m_polluters[std::size_t(row)];
    QList<PictureStrip::Item> victims;
    for (const VectorRow query : polluter.victims)
        victims << PictureStrip::Item{evaluation.queries[query].source,
                                      evaluation.sourceLabel(evaluation.queries[query].source)};
    m_victims->setItems(context(), victims);
    showEvidence(cardList(context(), tr("Victims of “%1”").arg(evaluation.targetLabel(polluter.label)),
                          tr("After them, what it was trained on."),
                          queryCards(evaluation, polluter.victims) +
                              trainingCards(evaluation.task(), polluter.label)));
}

void PollutionPage::listExampleSpaces()
{
    const Mapping &mapping = context().mapping();
    const RetrievalSettings &retrieval = context().evaluation().retriever->settings();
    m_seenCheck->setVisible(mapping.settings.isTrained() &&
                            (retrieval.trainingPenalty > 0 || retrieval.hidesTrainingLabels));
    m_seenResult->setText(retrieval.hidesTrainingLabels
                              ? tr("Training labels are hidden, so none can ever be the answer.")
                              : tr("Training labels are lowered by %L1, which costs accuracy on them.")
                                    .arg(retrieval.trainingPenalty));
    m_examples->clear();
    QList<Resource> spaces = session().resources(VectorsKind) + session().resources(PicturesKind);
    std::ranges::stable_sort(spaces, std::greater(), &Resource::items);
    for (const Resource &space : std::as_const(spaces)) {
        if (space.settings["dimensions"] == mapping.from.settings["dimensions"] && space.id != mapping.to.id)
            m_examples->addItem(space.name);
    }
}

void PollutionPage::checkSeenLabels()
{
    session().runReadingJob(
        tr("Testing on training labels"), this,
        [context = context(), name = m_examples->currentText()](Workspace &workspace, Progress &progress) {
            const auto examples = loadSpace(workspace, requireSpace(workspace, name).id);
            return SeenLabelCheck::run(context.mapping(), context.evaluation().retriever->settings(),
                                       *examples, progress);
        },
        [this, retriever = context().evaluation().retriever](const SeenLabelCheck &check) {
            if (retriever == context().evaluation().retriever)
                m_seenResult->setText(check.describe());
        });
}

} // namespace semascope::mapping
