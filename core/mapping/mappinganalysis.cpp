#include "mappinganalysis.h"

#include "pairsimporter.h"

namespace semascope::mapping {

Analysis analysis()
{
    return {.importers = {std::make_shared<PairsImporter>()}};
}

} // namespace semascope::mapping
