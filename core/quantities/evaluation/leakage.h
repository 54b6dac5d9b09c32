#pragma once

#include "quantityevaluation.h"

namespace semascope::quantities {

/// Counts the test pairs that a learner could answer from the training pairs without knowing anything: by a
/// chain of comparisons, or by remembering an object. A pair that leaks counts as wrong.
Evaluation auditLeakage(const EvaluationRequest &request);

/// Deals the objects of the files out among as many parts, drops the pairs that straddle two, and writes the
/// parts under their old names into \a folder. Gives `file, pairs_before, pairs, objects`.
Table repairLeakage(const QStringList &paths, const QString &folder, SkippedRows &skipped);

} // namespace semascope::quantities
