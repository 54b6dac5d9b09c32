#pragma once

#include "scope.h"

namespace semascope {

// For the origin and the licence of what is made from a scope's texts.

/// \a scopeName, or without one the names of all the corpora.
QString describeScope(const Scope &scope, const QString &scopeName);
/// Those of its corpora, each once.
QString licencesOf(const Scope &scope);

} // namespace semascope
