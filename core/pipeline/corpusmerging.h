#pragma once

#include "mergeplan.h"

namespace semascope {

/// Makes the corpus, or the excerpts, of its shards and their findings. Its memory grows only with the
/// vocabulary, as in the first pass.
void mergeCorpus(const MergePlan &plan, const PlannedResource &planned, Workspace &to, QStringList &notes,
                 Progress &progress);

/// Once all else is merged, brings the corpora as far as they can get without parsing: it extracts again
/// where the rules are other ones now, indexes the lemmas and counts the word pairs.
void finishMergedCorpora(const MergePlan &plan, Workspace &to, QStringList &notes, Progress &progress);

} // namespace semascope
