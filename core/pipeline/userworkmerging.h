#pragma once

#include "mergeplan.h"

namespace semascope {

/// Takes in what belongs to no resource: labels and their schemes, samples, bookmarks, the report, and the
/// user's patterns and cues. Where they conflict, what \a to has already stays.
void mergeUsersWork(const MergeInput &input, Workspace &to, QStringList &notes);

} // namespace semascope
