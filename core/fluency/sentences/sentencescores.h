#pragma once

#include "scope.h"

namespace semascope::fluency {

/// Stored as it is.
struct ScoredSentence
{
    /// Of its wording, letter case aside.
    std::uint64_t hash = 0;
    Position length = 0;
    /// The mean surprisal of its tokens and its end.
    float bits = 0;
};

/// The sentences of the part's documents, in the order of the text. Those of a whole corpus are kept with the
/// model, if the workspace can be written, so that they are scored only once.
std::vector<ScoredSentence> scoreSentences(Workspace &workspace, const Resource &model,
                                           const Scope::Part &part, Progress &progress);

} // namespace semascope::fluency
