#pragma once

#include "command.h"
#include "sample.h"

namespace semascope {

QList<Command> sampleCommands();

/// `--marked FILTER`
QCommandLineOption labelFilterOption();
/// The sample's items that pass that option.
QList<ItemCard> markedCards(Invocation &call, const Sample &sample);

} // namespace semascope
