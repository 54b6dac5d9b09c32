#pragma once

#include "preferencemodel.h"

namespace semascope::preferences {

struct PreferenceRequest
{
    /// An earlier model of this name is replaced.
    QString name = "preferences";
    /// For Scope::named().
    QString scope;
    PreferenceSettings settings;
};

/// The scope's pairs, without the occurrences that are labelled wrong. Throws a Failure if it has none.
PairCounts countsToLearnFrom(Workspace &workspace, const PreferenceRequest &request, Progress &progress);

/// Says which classifiers are needed, by relation and predicate.
using PredicateChoice = std::function<bool(Relation, std::uint32_t)>;

/// Pairs that the user has labelled right or wrong are examples too. The result does not depend on the number
/// of threads.
PreferenceModel learnPreferences(Workspace &workspace, PairCounts counts, const PreferenceSettings &settings,
                                 const PredicateChoice &isWanted, Progress &progress);

/// Learns a model of the whole scope and stores it.
Resource trainPreferences(Workspace &workspace, const PreferenceRequest &request, Progress &progress);

} // namespace semascope::preferences
