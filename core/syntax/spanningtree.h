#pragma once

#include "tree.h"

namespace semascope::syntax {

/// The heads of the highest-scoring tree with exactly one root, projective or not, in quadratic time.
/// \a scores is laid out as headColumn() says.
std::vector<int> maximumSpanningTree(neural::ConstView scores);

} // namespace semascope::syntax
