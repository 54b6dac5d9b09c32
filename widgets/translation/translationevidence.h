#pragma once

#include "alignedwords.h"
#include "evidence.h"
#include "ruleset.h"

namespace semascope::translation {

/// A parallel corpus that has been loaded.
struct OpenParallel
{
    Resource resource;
    std::shared_ptr<const ParallelCorpus> corpus;
};

/// Hits in sentence pairs: those of a query, or the phrases that one rule fits.
struct PairLines
{
    OpenParallel parallel;
    ParallelHits hits;
    /// With a rule, its text and its use for each hit.
    std::string rule;
    std::vector<RuleUse> uses;

    static PairLines ofRule(const OpenParallel &parallel, std::string_view rule, std::vector<RuleUse> uses);

    const ParallelCorpus &corpus() const { return *parallel.corpus; }
    MarkedWords markedWords(std::size_t line) const;
    LabelTarget target(std::size_t line) const;
    Evidence evidence(std::size_t line) const;
};

/// Where the words lie in their sentence, with neighbours joined.
QList<Highlight> highlightsIn(const ParallelSide &side, std::uint32_t pair, const WordPositions &positions,
                              Highlight::Role role);

/// A list whose items are made as they are scrolled to, on a worker thread.
EvidenceList listOfItems(const QString &title, const QString &summary, qint64 size,
                         const std::function<Evidence(std::size_t index)> &item);
/// The lines, after a \a heading item if there is one.
EvidenceList evidenceOfLines(const QString &title, const QString &summary,
                             const std::shared_ptr<const PairLines> &lines,
                             const std::optional<Evidence> &heading = {});
/// Each link of one word, and then its sentence pair.
EvidenceList evidenceOfWord(const OpenParallel &parallel, const ParallelHit &word);

Evidence evidenceOfRule(const QString &corpusName, const RuleSet &rules, std::uint32_t rule);
Evidence evidenceOfWordPair(const QString &corpusName, const AlignedWords &words);

} // namespace semascope::translation
