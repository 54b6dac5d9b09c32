#include "commands.h"

namespace semascope {

QList<Command> wordCommands()
{
    return {};
}

} // namespace semascope
