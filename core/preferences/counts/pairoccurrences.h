#pragma once

#include "labeltarget.h"
#include "pairstore.h"

namespace semascope::preferences {

/// The kind of the labels that say whether a sentence really has a pair in its relation.
constexpr auto OccurrenceLabelKind = "dependency";
/// The kind of the labels that say whether a pair is plausible.
constexpr auto PairLabelKind = "preference";

LabelTarget labelTargetOf(const Dependency &pair);

/// Where a pair was counted.
struct PairOccurrence
{
    TextSpan head;
    TextSpan argument;

    /// Points at the argument, and names the pair.
    LabelTarget labelTarget(Corpus &corpus, const Dependency &pair) const;
};

/// In the order of the text, those that are labelled wrong included.
std::vector<PairOccurrence> occurrencesOf(Workspace &workspace, const Scope &scope, const Dependency &pair,
                                          Progress &progress);

/// What the user's labels take off a pair's counts.
struct Correction
{
    qint64 count = 0;
    qint64 documents = 0;
};

/// For the pairs that have occurrences labelled wrong: all, or those of one \a lemma.
std::map<Dependency, Correction> correctionsOf(Workspace &workspace, const Scope &scope,
                                               std::string_view lemma, Progress &progress);

} // namespace semascope::preferences
