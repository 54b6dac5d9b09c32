#pragma once

#include "labelstore.h"
#include "parallelcorpus.h"
#include "ruleset.h"

#include <QSet>

namespace semascope::translation {

// A sentence pair is named by its two texts and a word by its place in them, so labels survive aligning,
// extracting and adding again. What holds for a whole corpus has that corpus's name as its first term.

/// That the two sentences translate each other.
constexpr auto PairLabelKind = "sentence-pair";
/// That some words of a pair translate each other.
constexpr auto LinkLabelKind = "word-link";
constexpr auto WordPairLabelKind = "word-pair";
constexpr auto RuleLabelKind = "rule";
/// That a rule fits one phrase.
constexpr auto RuleUseLabelKind = "rule-use";

LabelTarget pairTarget(const ParallelCorpus &corpus, std::uint32_t pair);
LabelTarget linkTarget(const ParallelCorpus &corpus, std::uint32_t pair, const WordPositions &sources,
                       const WordPositions &targets);
LabelTarget wordPairTarget(const QString &corpusName, std::string_view source, std::string_view target);
LabelTarget ruleTarget(const QString &corpusName, std::string_view rule);
LabelTarget ruleUseTarget(const ParallelCorpus &corpus, const RuleUse &use, std::string_view rule);

/// "right", "wrong" or null, for a table.
QVariant verdictCell(Verdict verdict);

/// A corpus's links, less those that the user has marked wrong by themselves or with their sentence pair.
class TrustedLinks
{
public:
    TrustedLinks(Workspace &workspace, std::shared_ptr<const ParallelCorpus> corpus);

    Links of(std::uint32_t pair) const;

private:
    std::shared_ptr<const ParallelCorpus> m_corpus;
    QSet<QString> m_wrongPairs;
    /// The labels' terms, by the first.
    QMultiHash<QString, QStringList> m_wrongLinks;
};

} // namespace semascope::translation
