#pragma once

#include "command.h"

namespace semascope {

/// The commands that study a trigger model's answers.
QList<Command> triggerStudyCommands();

} // namespace semascope
