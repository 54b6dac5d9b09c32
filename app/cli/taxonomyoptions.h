#pragma once

#include "command.h"
#include "induction.h"

namespace semascope {

/// `--from`, `--in`, `--root` and `--terms`, which say what taxonomy a command is about.
QList<QCommandLineOption> taxonomyOptions();
std::shared_ptr<const taxonomy::Taxonomy> taxonomyOf(Invocation &call);

/// The commands that look into a taxonomy or change it.
QList<Command> taxonomyEditCommands();

} // namespace semascope
