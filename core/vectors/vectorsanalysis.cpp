#include "vectorsanalysis.h"

#include "pictureimporter.h"
#include "vectorimporter.h"

namespace semascope::vectors {

Analysis analysis()
{
    return {.importers = {std::make_shared<VectorImporter>(), std::make_shared<PictureImporter>()}};
}

} // namespace semascope::vectors
