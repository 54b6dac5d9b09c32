#pragma once

#include "importer.h"

namespace semascope::presupposition {

/// Reads a table or JSON lines of `id`, `probability` and optionally `trigger` and `weights`, for the dataset
/// that the option "dataset" names.
std::shared_ptr<const Importer> makePredictionsImporter();

} // namespace semascope::presupposition
