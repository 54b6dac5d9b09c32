#pragma once

#include "distribution.h"
#include "evidence.h"

namespace semascope::quantities {

/// Which of the two is greater, as an item that takes labels if there is an answer.
Evidence evidenceOfComparison(const Distribution &first, const Distribution &second);

/// \a list after the \a comparisons that it bears out. Those without an answer are left out.
EvidenceList afterComparisons(QList<Evidence> comparisons, const EvidenceList &list);

} // namespace semascope::quantities
