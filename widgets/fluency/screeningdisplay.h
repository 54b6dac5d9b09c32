#pragma once

#include "chart.h"
#include "evidence.h"
#include "screening.h"
#include "shadedlist.h"

// How screened sentences are shown. All of it runs on worker threads.

namespace semascope::fluency {

/// The sentences that are long enough to be screened, by their surprisal, with a series for each Sort.
ChartData surprisalHistogram(const Screening &screening);

ShadedList::Fetch shadedWordings(const Resource &model, const std::shared_ptr<const Screening> &screening,
                                 const std::shared_ptr<const Column> &wordings);

/// One copy of a sentence between its neighbours. Right means that it is of the sort proposed.
Evidence evidenceOfSentence(Workspace &workspace, const Screening &screening, const TextSpan &span);

} // namespace semascope::fluency
