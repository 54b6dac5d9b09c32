#pragma once

#include "heldoutpredictions.h"
#include "table.h"

namespace semascope::presupposition {

/// A row for each of the named models or imported predictions: how many examples of the split it has
/// answered, and its accuracy in per cent on all of them and on each trigger's task. `which` is how often it
/// names the trigger of a positive.
Table accuracyTable(Workspace &workspace, const Resource &dataset, const QStringList &predictors, Split split,
                    Progress &progress);

/// A row for each trigger's task and for all: the accuracy in per cent of traceAccuracy() with one and with
/// two tokens on each side.
Table traceTable(const Dataset &dataset, Split split, Progress &progress);

} // namespace semascope::presupposition
