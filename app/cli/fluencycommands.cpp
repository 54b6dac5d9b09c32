#include "commands.h"

namespace semascope {

QList<Command> fluencyCommands()
{
    return {};
}

} // namespace semascope
