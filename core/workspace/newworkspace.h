#pragma once

#include "workspace.h"

#include <functional>

namespace semascope {

/// Runs \a add on the workspace at \a path, which is made if there is none. If \a add throws, a workspace
/// made for it is deleted, unless another program has begun to use it.
void addToWorkspaceAt(const QString &path, const std::function<void(Workspace &)> &add);

} // namespace semascope
