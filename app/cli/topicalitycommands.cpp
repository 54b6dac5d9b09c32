#include "commands.h"

namespace semascope {

QList<Command> topicalityCommands()
{
    return {};
}

} // namespace semascope
