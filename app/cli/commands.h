#pragma once

#include "command.h"

namespace semascope {

QList<Command> workspaceCommands();
QList<Command> searchCommands();
QList<Command> documentsCommands();
QList<Command> syntaxCommands();
QList<Command> quantitiesCommands();
QList<Command> taxonomyCommands();
QList<Command> mappingCommands();
QList<Command> presuppositionCommands();

} // namespace semascope
