#include "wordpairspage.h"

#include "aligneddictionary.h"
#include "resulttable.h"
#include "translationlabels.h"
#include "unicode.h"
#include "verdictcolumn.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::translation {

WordPairsPage::WordPairsPage(Session &session)
    : TranslationPage(session), m_table(new ResultTable(session, tr("Word pairs"))),
      m_verdicts(new VerdictColumn(*m_table, 5)), m_add(new QPushButton(tr("Add as Pairs for Mapping")))
{
    const DictionaryLimits usual;
    addOption(&options(), "least", tr("Fewest links"),
              {{"", QString::number(usual.count)}, {"1", "1"}, {"5", "5"}, {"10", "10"}, {"50", "50"}});
    const auto percent = [](double share) { return tr("%L1%").arg(100 * share); };
    addOption(&options(), "share", tr("Least share"),
              {{"", percent(usual.share)}, {"0", percent(0)}, {"0.25", percent(0.25)}, {"0.5", percent(0.5)}})
        ->setToolTip(tr("Of the links of either word"));
    m_add->setObjectName("addPairs");
    m_add->setToolTip(tr(
        "Stores the pairs that pass these limits, with those marked right and without those marked wrong."));
    options().addStretch();
    options().addWidget(m_add);
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &WordPairsPage::showPair);
    connect(m_table, &ResultTable::rowActivated, this, [this](int row) {
        go(*evidenceOfWordPair(parallel().resource.name, (*m_pairs)[std::size_t(row)]).link);
    });
    connect(m_add, &QPushButton::clicked, this, &WordPairsPage::addForMapping);
}

DictionaryLimits WordPairsPage::limits() const
{
    const DictionaryLimits usual;
    return {place().option("least", QString::number(usual.count)).toInt(),
            place().option("share", QString::number(usual.share)).toDouble()};
}

void WordPairsPage::compute()
{
    loader().load(
        [resource = parallel().resource, wanted = limits(),
         marked = place().option(LabelFilterOption)](Workspace &workspace, Progress &progress) {
            std::vector<AlignedWords> pairs = countAlignedWords(workspace, resource, progress);
            const LabelFilter filter(workspace, marked, WordPairLabelKind);
            // A pair that is marked wrong stays in sight, so that the mark can be taken back.
            std::erase_if(pairs, [&](const AlignedWords &words) {
                return (words.verdict == Verdict::None && !wanted.accepts(words)) ||
                       (filter.isActive() &&
                        !filter.accepts(wordPairTarget(resource.name, words.source, words.target)));
            });
            Table table{{tr("Source"), tr("Translation"), tr("Links"), tr("% of source"),
                         tr("% of translation"), tr("Marked")},
                        {}};
            for (const AlignedWords &words : pairs) {
                table.rows << QVariantList{
                    toQString(words.source),           toQString(words.target),           words.count,
                    qRound(100 * words.shareOfSource), qRound(100 * words.shareOfTarget), QVariant()};
            }
            return std::pair(std::make_shared<const std::vector<AlignedWords>>(std::move(pairs)), table);
        },
        [this](const std::pair<Pairs, Table> &found) { showPairs(found.first, found.second); });
}

void WordPairsPage::showPairs(const Pairs &pairs, const Table &table)
{
    m_pairs = pairs;
    m_add->setEnabled(!pairs->empty());
    setSummary(pairs->empty() ? tr("No two words pass these limits.")
                              : tr("%Ln word pair(s), commonest first", nullptr, int(pairs->size())));
    m_table->setTable(table);
    applyLabels();
    if (pairs->empty()) {
        showEvidence({});
        return;
    }
    const std::string word = toLower(query().toStdString());
    auto chosen = std::ranges::find(*pairs, word, &AlignedWords::source);
    if (chosen == pairs->end())
        chosen = std::ranges::find(*pairs, word, &AlignedWords::target);
    m_table->chooseRow(chosen == pairs->end() ? 0 : int(chosen - pairs->begin()));
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void WordPairsPage::showPair(int row)
{
    evidenceLoader().load(
        [parallel = parallel(), words = (*m_pairs)[std::size_t(row)]](Workspace &, Progress &progress) {
            const auto lines = std::make_shared<PairLines>(PairLines{
                parallel, findAlignedWords(*parallel.corpus, words.source, words.target, progress)});
            return evidenceOfLines(tr("Where the words are linked"),
                                   tr("The pair, and then its %Ln link(s)", nullptr, int(lines->hits.size())),
                                   lines, evidenceOfWordPair(parallel.resource.name, words));
        },
        [this](const EvidenceList &evidence) { showEvidence(evidence); });
}

void WordPairsPage::addForMapping()
{
    session().runJob(
        tr("Adding word pairs"), &session(),
        [resource = parallel().resource, wanted = limits()](Workspace &workspace, Progress &progress) {
            return addAlignedDictionary(workspace, resource, workspace.freeName(resource.name + " words"),
                                        wanted, progress);
        },
        [session = &session()](const Resource &added) {
            emit session->notice(tr("Added “%1”, with %Ln pair(s). Choose it as the pairs of a new mapping.",
                                    nullptr, int(added.items))
                                     .arg(added.name));
        });
}

void WordPairsPage::applyLabels()
{
    labelLoader().load(
        [](Workspace &workspace, Progress &) { return LabelStore(workspace).verdicts(WordPairLabelKind); },
        [this](const QHash<QString, Verdict> &verdicts) {
            m_verdicts->setVerdicts(parallel().resource.name, verdicts);
        });
}

TableSource WordPairsPage::table()
{
    return [pairs = m_pairs, name = parallel().resource.name](Workspace &workspace, TableSink &sink,
                                                              Progress &) {
        std::vector<AlignedWords> labelled = *pairs;
        readVerdicts(workspace, name, labelled);
        writeAlignedWords(labelled, sink);
    };
}

ItemSource WordPairsPage::reviewItems()
{
    return [pairs = m_pairs, name = parallel().resource.name, title = tr("Word pairs")](Workspace &,
                                                                                        Progress &) {
        return listOfItems(title, {}, std::ssize(*pairs), [pairs, name](std::size_t index) {
            return evidenceOfWordPair(name, (*pairs)[index]);
        });
    };
}

} // namespace semascope::translation
