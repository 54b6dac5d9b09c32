#pragma once

#include "comparison.h"
#include "labelfilter.h"

namespace semascope::quantities {

constexpr auto ComparisonLabel = "comparison";

/// What a label on a comparison is about. The order of the two words does not matter. The answer is part of
/// it, so that a verdict is never carried over to the opposite answer.
LabelTarget comparisonTarget(const QString &first, const QString &second, Dimension dimension, Answer answer);

/// Whether the comparison of the two words passes, whatever its answer.
bool acceptsComparison(const LabelFilter &filter, const QString &first, const QString &second,
                       Dimension dimension);

} // namespace semascope::quantities
