#include "vectorsanalysis.h"

#include "vectorimporter.h"

namespace semascope::vectors {

Analysis analysis()
{
    return {.importers = {std::make_shared<VectorImporter>()}};
}

} // namespace semascope::vectors
