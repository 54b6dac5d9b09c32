#pragma once

#include "command.h"

namespace semascope {

/// In the order of `--help`.
QList<Command> allCommands();

QList<Command> workspaceCommands();
QList<Command> searchCommands();
QList<Command> documentsCommands();
QList<Command> syntaxCommands();
QList<Command> quantitiesCommands();
QList<Command> quantityEvaluationCommands();
QList<Command> taxonomyCommands();
QList<Command> mappingCommands();
QList<Command> presuppositionCommands();
QList<Command> triggerModelCommands();
QList<Command> wordCommands();
QList<Command> preferencesCommands();
QList<Command> topicalityCommands();
QList<Command> fluencyCommands();
QList<Command> translationCommands();
QList<Command> reviewCommands();
QList<Command> labelsCommands();
QList<Command> downloadCommands();

} // namespace semascope
