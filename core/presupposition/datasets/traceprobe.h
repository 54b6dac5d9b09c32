#pragma once

#include "triggerdataset.h"

namespace semascope::presupposition {

/// The accuracy on \a split, from 0 to 1, of a model that sees only the case and punctuation of \a reach
/// tokens on each side of the slot. It answers with the commoner class of that pattern in the training split,
/// and so finds whatever trace the deletion has left there.
double traceAccuracy(const Dataset &dataset, const QString &task, Split split, int reach, Progress &progress);

} // namespace semascope::presupposition
