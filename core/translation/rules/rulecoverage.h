#pragma once

#include "annotator.h"
#include "progress.h"
#include "ruleextractor.h"

namespace semascope::translation {

/// How the rules from some of the parser's trees compare with those from a treebank's own.
struct RuleCoverage
{
    /// Such as "forest 5" or "30-best".
    QString method;
    qint64 rules = 0;
    /// The share of the gold trees' rules that are found at the same phrase of the same sentence.
    double inPlace = 0;
    /// The share of the gold trees' different rules that are found anywhere.
    double anywhere = 0;
    /// Of the processor, from the sentences to the counted rules.
    double seconds = 0;
};

/// Measures the best parse, the \a listSize best one by one, the same with shared subtrees, and a forest for
/// each of the \a beams. The lists are exact and found lazily. They are charged the time of finding the best
/// parse, of listing and of extracting, and get the forest that they are read from for nothing.
QList<RuleCoverage> measureRuleCoverage(const ParallelCorpus &corpus, const Annotator &annotator,
                                        int composed, int listSize, const QList<float> &beams,
                                        Progress &progress);

} // namespace semascope::translation
