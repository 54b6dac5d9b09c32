#include "commands.h"

namespace semascope {

QList<Command> reviewCommands()
{
    return {};
}

} // namespace semascope
