#pragma once

#include "workspace.h"

namespace semascope {

/// As Workspace::remove(), and the sub-corpora no longer count a removed corpus's documents.
void removeResource(Workspace &workspace, const Resource &resource);

} // namespace semascope
