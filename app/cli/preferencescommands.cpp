#include "commands.h"

namespace semascope {

QList<Command> preferencesCommands()
{
    return {};
}

} // namespace semascope
