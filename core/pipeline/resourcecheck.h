#pragma once

#include "workspace.h"

namespace semascope {

/// Loads all that is stored for a resource, which throws a Failure at the first damage.
void readWhole(Workspace &workspace, const Resource &resource, Progress &progress);

} // namespace semascope
