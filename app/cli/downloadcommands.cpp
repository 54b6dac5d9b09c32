#include "commands.h"

namespace semascope {

QList<Command> downloadCommands()
{
    return {};
}

} // namespace semascope
