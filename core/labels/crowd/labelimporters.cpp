#include "labelimporters.h"

namespace semascope {

QList<std::shared_ptr<const Importer>> labelImporters()
{
    return {};
}

} // namespace semascope
