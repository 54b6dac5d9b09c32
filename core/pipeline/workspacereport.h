#pragma once

#include "table.h"
#include "workspace.h"

namespace semascope {

/// How far a resource is: ready, or how much of its second pass is done.
QString describeState(const Resource &resource);

/// Reads all that is stored, and throws a Failure at the first damage. An unfinished second pass is none.
void checkWorkspace(Workspace &workspace, Progress &progress);

/// Every label, with what it is about.
void writeLabels(Workspace &workspace, TableSink &sink);

} // namespace semascope
