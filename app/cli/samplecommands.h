#pragma once

#include "command.h"
#include "sample.h"

namespace semascope {

QList<Command> sampleCommands();

/// The sample's items that pass labelFilterOption().
QList<ItemCard> markedCards(Invocation &call, const Sample &sample);

} // namespace semascope
