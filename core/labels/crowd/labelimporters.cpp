#include "labelimporters.h"

#include "judgementstore.h"
#include "labelmerging.h"

namespace semascope {

QList<std::shared_ptr<const Importer>> labelImporters()
{
    return {std::make_shared<crowd::LabelsImporter>(), std::make_shared<crowd::JudgementsImporter>()};
}

} // namespace semascope
