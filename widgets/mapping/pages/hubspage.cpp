#include "hubspage.h"

#include "chart.h"
#include "mappingevidence.h"
#include "percenttext.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"

#include <QSpinBox>
#include <QVBoxLayout>

#include <cmath>

namespace semascope::mapping {
namespace {

constexpr std::uint32_t MaxBins = 30;
constexpr std::size_t MaxDots = 3000;
/// The table goes on below the threshold until it has this many words.
constexpr std::size_t LeastListed = 20;

struct LoadedHubs
{
    Centrality centrality;
    /// All the words that any query reaches, the most often reached first.
    Rows reached;
    Report report;
};

/// The axis is logarithmic and starts below 1, so that a single word still has a bar.
double heightOf(double words)
{
    return words == 0 ? 0 : std::log10(words) + 0.3;
}

} // namespace

HubsPage::HubsPage(Session &session)
    : MappingPage(session), m_k(new QSpinBox), m_threshold(new QSpinBox), m_figures(new TextLabel),
      m_histogram(new Chart(tr("Occurrence histogram"))),
      m_centrality(new Chart(tr("Hubness against distance from the centre"))),
      m_hubTable(new ResultTable(session, tr("Hubs")))
{
    m_figures->setObjectName("hubness");
    m_k->setRange(1, MaxNeighbourhood);
    m_k->setAccessibleName(tr("Length of the lists"));
    m_k->setPrefix(tr("k = "));
    m_threshold->setRange(1, 1'000'000);
    m_threshold->setAccessibleName(tr("Hub threshold"));
    m_threshold->setPrefix(tr("hub above "));
    m_threshold->setToolTip(tr(
        "Unless you change it: above what chance would give any word, and above 99% of the words that the gold vectors reach."));
    auto *top = new QHBoxLayout;
    top->addWidget(m_figures, 1);
    for (QSpinBox *box : {m_k, m_threshold}) {
        box->setKeyboardTracking(false);
        top->addWidget(box);
    }
    auto *charts = new QHBoxLayout;
    charts->addWidget(m_histogram, 1);
    charts->addWidget(m_centrality, 1);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addLayout(charts, 3);
    layout->addWidget(m_hubTable, 2);
    setFocusProxy(m_hubTable);

    connect(m_k, &QSpinBox::valueChanged, this, [this](int k) {
        go(context().place.withOption("k", QString::number(k)).withOption("hubs", {}));
    });
    connect(m_threshold, &QSpinBox::valueChanged, this,
            [this](int count) { go(context().place.withOption("hubs", QString::number(count))); });
    connect(m_histogram, &Chart::barChosen, this, &HubsPage::showBar);
    connect(m_centrality, &Chart::dotChosen, this, [this](int series, int dot) {
        showEvidence(capturedQueries(context(), m_dots.at(std::size_t(series))[std::size_t(dot)]));
    });
    connect(m_hubTable, &ResultTable::rowChosen, this,
            [this](int row) { showEvidence(capturedQueries(context(), m_hubs[std::size_t(row)])); });
}

Figure HubsPage::figure()
{
    return sideBySide(m_histogram->figure(), m_centrality->figure());
}

TableSource HubsPage::table()
{
    return sourceOf(m_hubTable->shownTable());
}

void HubsPage::refresh()
{
    load(
        [](const PageContext &context, Workspace &, Progress &) {
            const Evaluation &evaluation = context.evaluation();
            LoadedHubs loaded{
                Centrality::of(evaluation.retriever->space(), evaluation.queries, evaluation.counts),
                rowsAbove(evaluation.counts, 0)};
            Rows listed = loaded.reached;
            listed.resize(
                std::min(listed.size(),
                         std::max(LeastListed, rowsAbove(evaluation.counts, evaluation.hubsAbove).size())));
            loaded.report = hubsReport(evaluation, loaded.centrality, listed);
            return loaded;
        },
        [this](const LoadedHubs &loaded) {
            m_hubs = loaded.reached;
            showFigures(loaded.centrality);
            showHistogram();
            showCentrality(loaded.centrality);
            fill(*m_hubTable, loaded.report);
        });
}

void HubsPage::showFigures(const Centrality &centrality)
{
    const Evaluation &evaluation = context().evaluation();
    const QSignalBlocker kBlocker(m_k);
    const QSignalBlocker thresholdBlocker(m_threshold);
    m_k->setValue(int(evaluation.k));
    m_threshold->setValue(int(evaluation.hubsAbove));

    const Unevenness own = Unevenness::of(evaluation.counts);
    const Unevenness gold = Unevenness::of(evaluation.goldCounts);
    const auto beside = [&](double value, double goldValue) {
        const QString text = QLocale().toString(value, 'f', 2);
        return evaluation.goldCounts.empty() ? text : tr("%1 (gold %L2)").arg(text).arg(goldValue, 0, 'f', 2);
    };
    const auto hubs =
        int(std::ranges::count_if(m_hubs, [&](VectorRow row) { return evaluation.isHub(row); }));
    m_figures->setText(
        tr("Skewness %1, Robin Hood index %2. %Ln hub(s), first for %3 of the queries. Rank correlation with distance %L4.",
           nullptr, hubs)
            .arg(beside(own.skewness, gold.skewness), beside(own.robinHood, gold.robinHood),
                 percentText(evaluation.hubsFirst()))
            .arg(centrality.correlation, 0, 'f', 2));
}

void HubsPage::showHistogram()
{
    const Evaluation &evaluation = context().evaluation();
    const std::uint32_t largest =
        std::max(Unevenness::of(evaluation.counts).largest, Unevenness::of(evaluation.goldCounts).largest);
    m_binWidth = largest / MaxBins + 1;
    ChartData chart{{.title = tr("Lists that a word is in (N%1)").arg(evaluation.k), .isWhole = true},
                    {tr("Words"), 0, heightOf(double(evaluation.counts.size())) + 0.1},
                    {{tr("Mapped"), theme::Purple}, {tr("Gold vectors"), theme::Green}}};
    for (qint64 words = 1; words <= qint64(evaluation.counts.size()); words *= 10)
        chart.y.ticks << ChartData::Tick{heightOf(double(words)), QLocale().toString(words)};
    if (evaluation.goldCounts.empty())
        chart.series.removeLast();

    const double width = double(m_binWidth) / double(chart.series.size());
    for (int series = 0; series < chart.series.size(); ++series) {
        std::vector<int> words(largest / m_binWidth + 1);
        for (const std::uint32_t count : series == 0 ? evaluation.counts : evaluation.goldCounts)
            ++words[count / m_binWidth];
        for (std::size_t bin = 0; bin < words.size(); ++bin) {
            const double from = double(bin * m_binWidth) - 0.5 + series * width;
            chart.series[series].bars << ChartData::Bar{from, from + width, heightOf(words[bin]),
                                                        tr("%Ln word(s)", nullptr, words[bin])};
        }
    }
    chart.x.min = -0.5;
    chart.x.max = largest + m_binWidth;
    chart.markers << ChartData::Marker{evaluation.hubsAbove + 0.5, tr("hubs →"), theme::Purple};
    m_histogram->setData(chart);
}

void HubsPage::showCentrality(const Centrality &centrality)
{
    const Evaluation &evaluation = context().evaluation();
    ChartData chart{{tr("Distance from the queries’ centre")},
                    {.title = tr("N%1").arg(evaluation.k), .isWhole = true},
                    {{tr("Hubs"), theme::Purple},
                     {m_hubs.size() > MaxDots ? tr("Next of the top %L1").arg(MaxDots) : tr("Other answers"),
                      theme::Sky}}};
    m_dots = {};
    for (const VectorRow word : std::span(m_hubs).first(std::min(MaxDots, m_hubs.size()))) {
        const int series = evaluation.isHub(word) ? 0 : 1;
        m_dots.at(std::size_t(series)).push_back(word);
        chart.series[series].dots << ChartData::Dot{
            {centrality.distances[word], double(evaluation.counts[word])}, evaluation.targetLabel(word)};
    }
    m_centrality->setData(chart);
}

void HubsPage::showBar(int series, int bar)
{
    const Evaluation &evaluation = context().evaluation();
    const Occurrences &counts = series == 0 ? evaluation.counts : evaluation.goldCounts;
    Rows words = firstRows(counts.size());
    std::erase_if(words, [&](VectorRow word) { return counts[word] / m_binWidth != std::uint32_t(bar); });
    const auto fetch = [context = context(), words](Workspace &, qint64 first, qint64 count) {
        const Evaluation &shown = context.evaluation();
        QList<Evidence> items;
        for (qint64 index = first; index < std::min(first + count, qint64(words.size())); ++index) {
            const VectorRow word = words[std::size_t(index)];
            QStringList queries;
            for (const VectorRow query : shown.queriesCapturedBy(word, shown.k))
                queries << shown.sourceLabel(shown.queries[query].source);
            items << Evidence{.text = shown.targetLabel(word),
                              .source = tr("In %Ln list(s) of the mapping", nullptr, int(queries.size())),
                              .remark = queries.join(", ")};
        }
        return items;
    };
    showEvidence({tr("%Ln word(s)", nullptr, int(words.size())), m_histogram->data().series[series].name,
                  qint64(words.size()), fetch});
}

} // namespace semascope::mapping
