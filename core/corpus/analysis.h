#pragma once

#include "extractor.h"
#include "importer.h"
#include "merger.h"
#include "relocation.h"

namespace semascope {

/// What an analysis adds to the pipeline. Any part may be missing.
struct Analysis
{
    QList<std::shared_ptr<const Importer>> importers;
    /// Called once for each run of the second pass, so it can read the user's own rules from the workspace.
    std::function<std::unique_ptr<Extractor>(Workspace &)> makeExtractor;
    /// If the findings still mean something without their text.
    std::optional<PortableFindings> portableFindings;
    /// An analysis with an extractor needs this too.
    std::optional<FindingsMerger> findingsMerger;
    QList<ResourceMerger> resourceMergers;
};

} // namespace semascope
