#pragma once

#include "scope.h"

#include <QHashFunctions>

namespace semascope {

/// Differs between choices of a corpus's documents. Not std::hash, which in libc++ takes document 64 for 0.
inline std::size_t fingerprintOf(const Scope::Part &part)
{
    const std::vector<char> chosen(part.documents.begin(), part.documents.end());
    return qHashMulti(0, part.corpus.id, QByteArrayView(chosen));
}

/// Differs between scopes that hold different documents, so it can be the version of a cached result.
inline std::size_t fingerprintOf(const Scope &scope)
{
    std::size_t hash = 0;
    for (const Scope::Part &part : scope.parts)
        hash = qHashMulti(hash, fingerprintOf(part));
    return hash;
}

} // namespace semascope
