#pragma once

#include "command.h"

namespace semascope {

/// The `mapping` commands that look at a finished mapping.
QList<Command> mappingInspectionCommands();

} // namespace semascope
