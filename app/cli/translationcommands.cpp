#include "commands.h"

namespace semascope {

QList<Command> translationCommands()
{
    return {};
}

} // namespace semascope
