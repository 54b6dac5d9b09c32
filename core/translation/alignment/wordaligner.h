#pragma once

#include "parallelcorpus.h"
#include "progress.h"

namespace semascope::translation {

/// Links the words of every pair of \a corpus. It learns from the sentences of that and of \a more, which are
/// in the same two languages, and reads the links of none.
std::vector<Links> alignWords(const ParallelCorpus &corpus, const std::vector<const ParallelCorpus *> &more,
                              Progress &progress);

/// Och and Ney's measures: precision counts possible links as right, and recall asks only for the sure ones.
struct AlignmentScore
{
    double precision = 0;
    double recall = 0;
    double errorRate = 0;
};

AlignmentScore scoreAlignment(std::span<const Links> gold, std::span<const Links> found);

} // namespace semascope::translation
