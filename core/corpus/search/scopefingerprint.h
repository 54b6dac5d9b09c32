#pragma once

#include "scope.h"

namespace semascope {

/// Differs between scopes that hold different documents, so it can be the version of a cached result.
inline std::size_t fingerprintOf(const Scope &scope)
{
    std::size_t hash = 0;
    for (const Scope::Part &part : scope.parts)
        hash = qHashMulti(hash, part.corpus.id, std::hash<std::vector<bool>>()(part.documents));
    return hash;
}

} // namespace semascope
