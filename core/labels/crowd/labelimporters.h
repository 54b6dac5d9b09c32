#pragma once

#include "importer.h"

namespace semascope {

QList<std::shared_ptr<const Importer>> labelImporters();

} // namespace semascope
