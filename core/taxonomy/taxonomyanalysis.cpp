#include "taxonomyanalysis.h"

#include "hypernymimporter.h"
#include "matchstore.h"

namespace semascope::taxonomy {

Analysis analysis()
{
    return {{std::make_shared<HypernymImporter>()},
            makeHearstExtractor,
            portableMatches(),
            matchMerger(),
            {isaTableMerger()}};
}

} // namespace semascope::taxonomy
