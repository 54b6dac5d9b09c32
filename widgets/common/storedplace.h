#pragma once

#include "place.h"

namespace semascope {

/// A place that comes from a workspace, as a bookmark's does. It may be a stranger's, so it loses any file
/// that the user has not chosen on this computer.
Place storedPlace(const QString &text);

void noteChosenFile(const QString &path);

} // namespace semascope
