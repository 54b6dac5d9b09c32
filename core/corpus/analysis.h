#pragma once

#include "extractor.h"
#include "importer.h"

namespace semascope {

/// What an analysis adds to the pipeline. Either part may be missing.
struct Analysis
{
    QList<std::shared_ptr<const Importer>> importers;
    /// Called once for each run of the second pass, so it can read the user's own rules from the workspace.
    std::function<std::unique_ptr<Extractor>(Workspace &)> makeExtractor;
};

} // namespace semascope
