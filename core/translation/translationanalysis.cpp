#include "translationanalysis.h"

#include "parallelimporter.h"

namespace semascope::translation {

Analysis analysis()
{
    return {.importers = {std::make_shared<ParallelImporter>()}};
}

} // namespace semascope::translation
