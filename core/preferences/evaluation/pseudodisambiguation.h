#pragma once

#include "preferencetraining.h"
#include "table.h"

namespace semascope::preferences {

struct PseudoTest
{
    QList<Relation> relations{SelectingRelations.begin(), SelectingRelations.end()};
    /// Two samples that share no pair: one to choose settings on, and one to report.
    bool isDevelopment = false;
};

/// Holds out a fiftieth of the pairs with all their occurrences, learns a model from the rest, and asks it to
/// tell each held-out positive from a noun about as common that never occurs with the predicate. A tie, and a
/// pair without a score, count one half. Nothing is stored. The columns' names are keys.
Table pseudoDisambiguate(Workspace &workspace, const PreferenceRequest &request, const PseudoTest &test,
                         Progress &progress);

} // namespace semascope::preferences
