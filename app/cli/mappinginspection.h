#pragma once

#include "command.h"

namespace semascope::mapping {

/// The `mapping` commands that look at a finished mapping.
QList<Command> inspectionCommands();

} // namespace semascope::mapping
