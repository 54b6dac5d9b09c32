#include "commands.h"

namespace semascope {

QList<Command> allCommands()
{
    return workspaceCommands() + searchCommands() + documentsCommands() + syntaxCommands() +
           quantitiesCommands() + quantityEvaluationCommands() + taxonomyCommands() + mappingCommands() +
           presuppositionCommands() + triggerModelCommands() + wordCommands() + preferencesCommands() +
           topicalityCommands() + fluencyCommands() + translationCommands() + reviewCommands() +
           labelsCommands() + downloadCommands();
}

} // namespace semascope
