#include "concordanceview.h"

#include "collocatespage.h"
#include "completion.h"
#include "dispersion.h"
#include "dispersionpage.h"
#include "frequencypage.h"
#include "labelfilter.h"
#include "linespage.h"
#include "passnotice.h"
#include "search.h"
#include "textlabels.h"
#include "theme.h"
#include "trendpage.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace semascope::concordance {
namespace {

/// A common word that is long enough to mean something.
QString exampleWord(Workspace &workspace, const Scope &scope)
{
    const QStringList common = completeWord(workspace, scope, {}, 300);
    const auto word =
        std::ranges::find_if(common, [](const QString &candidate) { return candidate.size() >= 7; });
    return word != common.end() ? *word : common.value(0);
}

QString underlined(const QString &query, const QueryError &error, const QPalette &palette)
{
    return QString(
               "<pre style='white-space:pre-wrap'><big>%1<u style='color:%2; background:%3'><b>%4</b></u>%5</big></pre><p>%6</p>")
        .arg(query.left(error.begin()).toHtmlEscaped(), theme::series(theme::Vermilion, palette).name(),
             theme::wash(theme::Orange, palette).name(),
             query.mid(error.begin(), error.length()).toHtmlEscaped(),
             query.mid(error.begin() + error.length()).toHtmlEscaped(), error.message().toHtmlEscaped());
}

QString queryExamples()
{
    const QList<std::pair<QString, QString>> examples{
        {"sea lion", ConcordanceView::tr("a phrase, in any letter case")},
        {"un*able", ConcordanceView::tr("* is any letters, and ? is one")},
        {"as * as", ConcordanceView::tr("* alone is any word")},
        {"lion|tiger", ConcordanceView::tr("either word")},
        {R"([pos="ADJ"]+ [lemma="lion"])", ConcordanceView::tr("adjectives before any form of a word")},
        {R"("not" []{0,3} "yet" within <s/>)", ConcordanceView::tr("a gap, inside one sentence")},
        {"label:wrong", ConcordanceView::tr("all that you have marked wrong")}};
    QString table = "<p>&nbsp;</p><table cellpadding='3'>";
    for (const auto &[query, meaning] : examples)
        table += "<tr><td><code>" + query.toHtmlEscaped() + "</code> &nbsp;</td><td>" +
                 meaning.toHtmlEscaped() + "</td></tr>";
    return table + "</table>";
}

} // namespace

struct ConcordanceView::Outcome
{
    QString query;
    SearchResult result;
    QString summary;
    std::optional<QueryError> error;
};

ConcordanceView::ConcordanceView(Session &session)
    : TabbedView(session, tr("Ways of looking at the hits")), m_fieldLoader(session),
      m_title(new TextLabel(TextLabel::Style::Title)), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_matchCase(new QCheckBox(tr("Match case"))), m_notice(new PassNotice(session)), m_advice(new QLabel)
{
    m_summary->setObjectName("summary");
    addPage("", tr("Lines"), new LinesPage(session));
    addPage("frequency", tr("Frequency"), new FrequencyPage(session));
    addPage("collocates", tr("Collocates"), new CollocatesPage(session));
    addPage("dispersion", tr("Dispersion"), new DispersionPage(session));
    addPage("trend", tr("Time and category"), new TrendPage(session));
    m_advice->setObjectName("advice");
    m_advice->setTextFormat(Qt::RichText);
    m_advice->setWordWrap(true);
    m_advice->setMargin(24);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_advice->hide();

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_matchCase);
    header().addLayout(heading);
    header().addWidget(m_summary);
    header().addWidget(m_notice);
    header().addWidget(m_advice, 1);

    connect(m_matchCase, &QCheckBox::clicked, this,
            [this](bool isOn) { go(place().withOption("case", isOn ? "match" : "")); });
    // The search itself fails in the same way, and says so.
    connect(&m_fieldLoader, &Loader::failed, &m_fieldLoader, &Loader::cancel);
}

ItemSource ConcordanceView::reviewItems()
{
    if (!m_result.hits)
        return {};
    return sourceOfHits(tr("Lines of “%1”").arg(place().word()), m_result.hits,
                        [](Workspace &workspace, const TextSpan &hit) {
                            Corpus corpus(workspace, hit.corpus);
                            return evidenceOfHit(corpus, hit);
                        });
}

/// Empty where the hits depend on labels, which may have changed at any time.
QString ConcordanceView::searchKey() const
{
    if (!place().option(LabelFilterOption).isEmpty() || place().word().startsWith("label:"))
        return {};
    return QStringList{QString::number(session().revision()), place().scope(), place().option("case"),
                       place().word()}
        .join('\n');
}

void ConcordanceView::refresh()
{
    if (session().resources(CorpusKind).isEmpty()) {
        showMissingData(
            tr("There is no text to search yet"),
            tr("Add a corpus: text files, a folder of them, a spreadsheet, CoNLL-U, TEI, Word or EPUB files."));
        return;
    }
    m_matchCase->setChecked(!place().option("case").isEmpty());

    if (!m_resultKey.isEmpty() && m_resultKey == searchKey()) {
        loader().cancel();
        updateNotice();
        showHits();
        return;
    }
    m_resultKey.clear();
    m_title->setText(place().word());
    m_summary->setText(tr("Searching…"));
    loader().load([wanted = place()](Workspace &workspace,
                                     Progress &progress) { return search(workspace, wanted, progress); },
                  [this](const Outcome &outcome) { showOutcome(outcome); });
}

ConcordanceView::Outcome ConcordanceView::search(Workspace &workspace, const Place &place, Progress &progress)
{
    const Scope scope = Scope::named(workspace, place.scope());
    // A query pasted into a link may hold slashes.
    Outcome outcome{place.path.isEmpty() ? exampleWord(workspace, scope) : place.path.join('/'),
                    {scope, std::make_shared<Hits>()}};
    try {
        Hits hits = searchText(workspace, scope, outcome.query, !place.option("case").isEmpty(), progress);
        filterByLabels(workspace, scope, hits, LineLabelKind, place.option(LabelFilterOption));
        outcome.summary = tr("%1 · %L2 per million words")
                              .arg(describeHits(std::ssize(hits), countDocuments(workspace, hits)))
                              .arg(perMillion(std::ssize(hits), countWords(workspace, scope)), 0, 'f', 1);
        outcome.result.hits = std::make_shared<Hits>(std::move(hits));
    } catch (const QueryError &error) {
        outcome.error = error;
    }
    return outcome;
}

void ConcordanceView::showOutcome(const Outcome &outcome)
{
    if (outcome.query != place().word())
        settle(place().withPath({outcome.query}));
    m_result = outcome.result;
    m_title->setText(outcome.query);
    m_summary->setText(outcome.error ? tr("This query cannot be read.") : outcome.summary);
    updateNotice();
    showContent();

    if (outcome.error) {
        showAdvice(underlined(outcome.query, *outcome.error, palette()));
    } else if (m_result.hits->empty()) {
        showAdvice("<p>" + tr("Nothing was found. These are the ways to search:").toHtmlEscaped() + "</p>");
    } else {
        m_resultKey = searchKey();
        showHits();
        m_fieldLoader.load([scope = m_result.scope](Workspace &workspace,
                                                    Progress &) { return metadataFields(workspace, scope); },
                           [this](const QStringList &fields) {
                               for (ResultPage *page : findChildren<ResultPage *>())
                                   page->setFields(fields);
                           });
    }
}

void ConcordanceView::updateNotice()
{
    const bool needsTrees =
        place().word().contains('[') || place().options.contains("by") || place().options.contains("count");
    m_notice->setState(needsTrees ? PassState::of(m_result.scope) : PassState(), PassNotice::Needs::Trees);
}

void ConcordanceView::showAdvice(const QString &html)
{
    m_advice->setText(html + queryExamples());
    hidePages();
    m_advice->show();
    showEvidence({});
}

void ConcordanceView::showHits()
{
    m_advice->hide();
    for (ResultPage *page : findChildren<ResultPage *>())
        page->setResult(m_result);
    showPage();
}

} // namespace semascope::concordance
