#pragma once

#include "alignedwords.h"

namespace semascope {

/// Adds the aligned words of a parallel corpus that pass the \a limits as pairs that can train a mapping.
Resource addAlignedDictionary(Workspace &workspace, const Resource &parallel, const QString &name,
                              const translation::DictionaryLimits &limits, Progress &progress);

} // namespace semascope
