#include "commands.h"

namespace semascope {

QList<Command> labelsCommands()
{
    return {};
}

} // namespace semascope
