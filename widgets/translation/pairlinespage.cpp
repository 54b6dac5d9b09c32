#include "pairlinespage.h"

#include "alignmentdiagram.h"
#include "rulenotation.h"
#include "rulesearch.h"
#include "translationlabels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::translation {

struct PairLinesPage::Outcome
{
    std::shared_ptr<const PairLines> lines;
    QString summary;
    QList<std::pair<QString, qint64>> equivalents;
};

PairLinesPage::PairLinesPage(Session &session)
    : TranslationPage(session),
      m_side(addOption(
          &options(), "side", tr("Look in"),
          {{"", tr("either language")}, {"source", tr("the source")}, {"target", tr("the translation")}})),
      m_equivalent(addOption(&options(), "as", tr("Linked to"), {})),
      m_dropRule(new QPushButton(tr("Show All Pairs"))), m_lines(new PairLineTable),
      m_diagram(new AlignmentDiagram), m_undoTrail(new UndoTrail(session.undoStack(), this))
{
    m_dropRule->setObjectName("dropRule");
    m_equivalent->setMaximumWidth(36 * fontMetrics().averageCharWidth());
    options().addStretch();
    options().addWidget(m_dropRule);
    body().addWidget(m_lines, 1);
    body().addWidget(m_diagram);
    setFocusProxy(m_lines);

    connect(m_lines, &PairLineTable::lineChosen, this, &PairLinesPage::showLine);
    connect(m_diagram, &AlignmentDiagram::wordChosen, this, [this](const ParallelHit &word) {
        showEvidence(evidenceOfWord(m_lines->lines()->parallel, word));
    });
    connect(m_dropRule, &QPushButton::clicked, this, [this] {
        go(place().withPath({}).withOption("rule", {}).withOption("as", {}).withOption("tab", "sentences"));
    });
}

PairLinesPage::Outcome PairLinesPage::findWords(Workspace &workspace, const OpenParallel &parallel,
                                                const Place &place, Progress &progress)
{
    const ParallelCorpus &corpus = *parallel.corpus;
    const QString side = place.option("side");
    ParallelHits hits = searchPairs(
        corpus, place.path.join('/'),
        side.isEmpty() ? std::nullopt : std::optional(side == "target" ? Side::Target : Side::Source),
        progress);
    keepAccepted(corpus, hits, LabelFilter(workspace, place.option(LabelFilterOption)), progress);
    Outcome outcome{.equivalents = countEquivalents(corpus, hits, progress)};
    keepEquivalent(corpus, hits, place.option("as"), progress);

    int pairs = 0;
    for (std::size_t hit = 0; hit < hits.size(); ++hit)
        pairs += hit == 0 || hits[hit].pair != hits[hit - 1].pair;
    QStringList parts;
    if (hits.empty())
        parts << tr(
            "Nothing was found. Search for a word or phrase of either language; * is any letters, and | sets apart alternatives.");
    else if (!hits.front().isWholePair())
        parts << tr("%Ln hit(s)", nullptr, int(hits.size()));
    if (!hits.empty())
        parts << tr("%Ln sentence pair(s)", nullptr, pairs)
              << (corpus.hasGivenLinks ? tr("links from the corpus") : tr("links from the aligner"));
    outcome.summary = parts.join(" · ");
    outcome.lines = std::make_shared<PairLines>(PairLines{parallel, std::move(hits)});
    return outcome;
}

PairLinesPage::Outcome PairLinesPage::findRule(Workspace &workspace, const OpenParallel &parallel,
                                               const Place &place, Progress &progress)
{
    const QString line = place.option("rule");
    const std::string rule = ruleOfLine(line);
    std::vector<RuleUse> uses = findRuleUses(workspace, parallel.resource, rule, progress);
    if (const LabelFilter filter(workspace, place.option(LabelFilterOption), RuleUseLabelKind);
        filter.isActive()) {
        std::erase_if(uses, [&](const RuleUse &use) {
            progress.throwIfCancelled();
            return !filter.accepts(ruleUseTarget(*parallel.corpus, use, rule));
        });
    }
    const QString summary = tr("%1 fits %Ln phrase(s). A ◆ marks those that are not in the best parse.",
                               nullptr, int(uses.size()))
                                .arg(line);
    return {std::make_shared<PairLines>(PairLines::ofRule(parallel, rule, std::move(uses))), summary};
}

void PairLinesPage::compute()
{
    const bool hasRule = !place().option("rule").isEmpty();
    m_side->setEnabled(!hasRule && !query().isEmpty());
    m_dropRule->setVisible(hasRule || !query().isEmpty());
    loader().load(
        [find = hasRule ? findRule : findWords, parallel = parallel(), place = place()](
            Workspace &workspace, Progress &progress) { return find(workspace, parallel, place, progress); },
        [this](const Outcome &outcome) { showOutcome(outcome); });
}

void PairLinesPage::showOutcome(const Outcome &outcome)
{
    constexpr qsizetype ListedEquivalents = 50;
    OptionBox::Choices choices{
        {"", outcome.equivalents.size() > ListedEquivalents
                 ? tr("anything (the first %1 of %L2)").arg(ListedEquivalents).arg(outcome.equivalents.size())
                 : tr("anything")}};
    for (const auto &[equivalent, count] : outcome.equivalents.mid(0, ListedEquivalents))
        choices.emplace_back(equivalent, tr("%1 (%2)").arg(equivalent, QLocale().toString(count)));
    m_equivalent->setChoices(choices);
    m_equivalent->setEnabled(!outcome.equivalents.isEmpty());
    setSummary(outcome.summary);

    const ParallelHits &hits = outcome.lines->hits;
    m_trusted.reset();
    m_undoTrail->forget();
    m_lines->setLines(outcome.lines);
    m_diagram->setVisible(!hits.empty());
    const auto wanted = std::ranges::find(hits, place().option("pair").toUInt() - 1, &ParallelHit::pair);
    m_lines->chooseLine(wanted == hits.end() ? 0 : int(wanted - hits.begin()));
    m_lines->scrollTo(m_lines->currentIndex(), QAbstractItemView::PositionAtCenter);
    if (hits.empty())
        showEvidence({});
    applyLabels();
}

void PairLinesPage::showLine(int line)
{
    const PairLines &lines = *m_lines->lines();
    const std::uint32_t pair = lines.hits[std::size_t(line)].pair;
    m_diagram->setPair(lines.parallel.corpus, pair, lines.markedWords(std::size_t(line)));
    showTrustedLinks();
    settleOption("pair", pair == lines.hits.front().pair ? QString() : QString::number(pair + 1));

    EvidenceList evidence = EvidenceList::of(tr("Line %L1 of %L2").arg(line + 1).arg(lines.hits.size()),
                                             {lines.evidence(std::size_t(line))});
    evidence.moveOn = m_undoTrail->movingOnIn(m_lines);
    showEvidence(evidence);
}

void PairLinesPage::showTrustedLinks()
{
    if (const QModelIndex current = m_lines->currentIndex(); m_trusted && current.isValid())
        m_diagram->setTrustedLinks(m_trusted->of(m_lines->lines()->hits[std::size_t(current.row())].pair));
}

void PairLinesPage::applyLabels()
{
    if (m_lines->lines()->hits.empty())
        return;
    labelLoader().load(
        [corpus = m_lines->lines()->parallel.corpus](Workspace &workspace, Progress &) {
            LineVerdicts verdicts;
            for (const char *kind : {PairLabelKind, LinkLabelKind, RuleUseLabelKind})
                verdicts[kind] = LabelStore(workspace).verdicts(kind);
            return std::pair(verdicts, std::make_shared<const TrustedLinks>(workspace, corpus));
        },
        [this](const std::pair<LineVerdicts, std::shared_ptr<const TrustedLinks>> &labels) {
            m_lines->setVerdicts(labels.first);
            m_trusted = labels.second;
            showTrustedLinks();
        });
}

Figure PairLinesPage::figure()
{
    return m_lines->lines()->hits.empty() ? Figure() : m_diagram->figure();
}

TableSource PairLinesPage::table()
{
    return [lines = m_lines->lines()](Workspace &workspace, TableSink &sink, Progress &progress) {
        if (lines->rule.empty())
            writePairHits(lines->corpus(), lines->hits, sink, progress);
        else
            writeRuleUses(workspace, lines->parallel.resource, lines->uses, sink, progress);
    };
}

ItemSource PairLinesPage::reviewItems()
{
    return [lines = m_lines->lines(), title = tr("Sentence pairs")](Workspace &, Progress &) {
        return evidenceOfLines(title, {}, lines);
    };
}

} // namespace semascope::translation
