#pragma once

#include "measuredtree.h"

namespace semascope::quantities {

/// Follows the tree from a measurement to the thing that it describes.
Description describe(const MeasuredTree &tree, const Measurement &measurement);

/// Every noun, noun phrase, adjective and verb, for the windows.
std::vector<Term> allTerms(const MeasuredTree &tree);

} // namespace semascope::quantities
