#include "keywordspage.h"

#include "chart.h"
#include "discard.h"
#include "resulttable.h"
#include "search.h"
#include "textlabels.h"
#include "topicplace.h"
#include "topictables.h"
#include "unicode.h"

#include <QVBoxLayout>

#include <cmath>

namespace semascope::topicality {
namespace {

constexpr std::size_t KeywordsInChart = 300;

/// For values that are given as their logarithms.
ChartData::Axis decadeAxis(const QString &title, const QList<double> &logarithms)
{
    const auto [least, most] =
        logarithms.isEmpty() ? std::ranges::minmax({0.0, 1.0}) : std::ranges::minmax(logarithms);
    ChartData::Axis axis{title, std::floor(least), std::floor(most) + 1};
    for (int power = int(axis.min); power <= int(axis.max); ++power)
        axis.ticks << ChartData::Tick{double(power),
                                      QLocale().toString(std::pow(10, power), 'f', std::max(0, -power))};
    return axis;
}

} // namespace

KeywordsPage::KeywordsPage(Session &session)
    : View(session), m_evidenceLoader(session), m_remark(new TextLabel(TextLabel::Style::Muted)),
      m_chart(new Chart(tr("Keywords by ratio and log-likelihood"))),
      m_table(new ResultTable(session, tr("Keywords")))
{
    m_chart->setMinimumHeight(170);
    const QStringList orders = KeywordSettings::orderNames();
    auto *options = new QHBoxLayout;
    addOption(options, "by", tr("Show"),
              {{"", tr("keywords by log-likelihood")},
               {orders[int(KeywordSettings::Order::Ratio)], tr("keywords by ratio")},
               {orders[int(KeywordSettings::Order::Avoided)], tr("words that are avoided")}});
    addOption(options, "least", tr("In at least"),
              {{"", tr("a few documents")},
               {"1", tr("one document")},
               {"10", tr("ten documents")},
               {"50", tr("fifty documents")}});
    options->addStretch();
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addLayout(options);
    layout->addWidget(m_chart, 2);
    layout->addWidget(m_remark);
    layout->addWidget(m_table, 3);
    setFocusProxy(m_table);

    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) { m_table->chooseRow(dot); });
    connect(m_table, &ResultTable::rowChosen, this, &KeywordsPage::showOccurrences);
    connect(m_table, &ResultTable::rowActivated, this, [this](int row) {
        go(Place{"concordance", {m_table->cell(row, 0).toString()}}.withOption("in", place().scope()));
    });
}

KeywordsPage::Found KeywordsPage::find(Workspace &workspace, const Place &place, Progress &progress)
{
    const qsizetype order = KeywordSettings::orderNames().indexOf(place.option("by"));
    const KeywordSettings settings{KeywordSettings::Order(std::max<qsizetype>(0, order)),
                                   place.option("least").toInt()};
    Found found{Collection::of(workspace, requestOf(place), progress)};
    if (found.collection->length > 0)
        found.keywords = findKeywords(*found.collection, settings);
    if (settings.order != KeywordSettings::Order::Avoided)
        found.leastDocuments = settings.leastDocumentsOf(*found.collection);
    found.shown.columns = {tr("Word"),  tr("Count"),         tr("Documents"), tr("In the reference"),
                           tr("Ratio"), tr("Log-likelihood")};
    for (const Keyword &keyword : found.keywords) {
        const Collection::WordTotals &totals = found.collection->totals[keyword.word];
        found.shown.rows << QVariantList{toQString(found.collection->words[keyword.word]),
                                         totals.count,
                                         totals.documents,
                                         totals.referenceCount,
                                         keyword.ratio,
                                         keyword.logLikelihood};
    }
    return found;
}

void KeywordsPage::refresh()
{
    m_evidenceLoader.cancel();
    loader().load([wanted = place()](Workspace &workspace,
                                     Progress &progress) { return find(workspace, wanted, progress); },
                  [this](Found found) {
                      discard(std::exchange(m_found, std::move(found)));
                      showFound();
                  });
}

void KeywordsPage::showFound()
{
    showContent();
    ChartData::Series series;
    QList<double> ratios;
    QList<double> likelihoods;
    for (const Keyword &keyword :
         std::span(m_found.keywords).first(std::min(KeywordsInChart, m_found.keywords.size()))) {
        // An absent word's ratio is 0, which has no logarithm.
        ratios << std::log10(std::max(0.001, keyword.ratio));
        likelihoods << std::log10(std::max(0.1, std::abs(keyword.logLikelihood)));
        series.dots << ChartData::Dot{{ratios.last(), likelihoods.last()},
                                      toQString(m_found.collection->words[keyword.word])};
    }
    m_chart->setData({decadeAxis(tr("Times as frequent as in the reference"), ratios),
                      decadeAxis(tr("Log-likelihood"), likelihoods),
                      {series}});

    QStringList remarks{tr("%Ln word(s).", nullptr, int(m_found.keywords.size()))};
    if (m_found.leastDocuments > 1)
        remarks << tr("Each is in at least %n document(s).", nullptr, m_found.leastDocuments);
    if (m_found.keywords.size() > KeywordsInChart)
        remarks << tr("The chart has the first %1.").arg(KeywordsInChart);
    m_remark->setText(remarks.join(' '));
    showEvidence({});
    m_table->setTable(m_found.shown);
    m_table->chooseRow(0);
}

void KeywordsPage::showOccurrences(int row)
{
    const auto makeList = [collection = m_found.collection, word = m_found.keywords[row].word,
                           against = place().option("against")](Workspace &workspace, Progress &progress) {
        const QString text = toQString(collection->words[word]);
        const Collection::WordTotals &totals = collection->totals[word];
        const auto hits = std::make_shared<const Hits>(
            totals.count > 0
                ? collection->occurrences(workspace, word, progress)
                : searchText(workspace, Scope::named(workspace, against), text, false, progress));
        const auto describe = [](Workspace &reading, const TextSpan &hit) {
            Corpus corpus(reading, hit.corpus);
            return evidenceInText(corpus, hit, LineLabelKind);
        };
        EvidenceList list = sourceOfHits(text, hits, describe)(workspace, progress);
        list.summary = totals.count > 0
                           ? tr("%L1 in %Ln document(s) of the collection", nullptr, int(totals.documents))
                                 .arg(totals.count)
                           : tr("The collection never has it. These are from the reference.");
        return list;
    };
    m_evidenceLoader.load(makeList, [this](const EvidenceList &list) { showEvidence(list); });
}

Figure KeywordsPage::figure()
{
    return m_chart->figure();
}

TableSource KeywordsPage::table()
{
    if (!m_found.collection)
        return {};
    return [collection = m_found.collection, keywords = m_found.keywords](Workspace &, TableSink &sink,
                                                                          Progress &) {
        keywordTable(*collection, keywords).writeTo(sink);
    };
}

} // namespace semascope::topicality
