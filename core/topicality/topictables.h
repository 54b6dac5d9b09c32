#pragma once

#include "keywords.h"
#include "plantedcore.h"
#include "table.h"
#include "topic.h"

// What the command line prints and the window exports.

namespace semascope::topicality {

Table keywordTable(const Collection &collection, std::span<const Keyword> keywords);
Table documentTable(Workspace &workspace, const Topic &topic, const Core &core, const Column &documents,
                    Progress &progress);
Table plantingTable(const PlantingResult &result);

} // namespace semascope::topicality
