#include "commands.h"

namespace semascope {

QList<Command> triggerModelCommands()
{
    return {};
}

} // namespace semascope
