#pragma once

#include "scope.h"

namespace semascope {

/// How far the second pass has got with a corpus, in blocks. It goes through the corpus twice: first parsing
/// only the sentences with a cue and extracting from them, then parsing the rest.
struct PassState
{
    std::uint32_t blocks = 0;
    std::uint32_t extracted = 0;
    std::uint32_t parsed = 0;

    static PassState of(const Resource &corpus);
    /// Summed over the scope's corpora.
    static PassState of(const Scope &scope);
    void storeIn(Resource &corpus) const;

    bool isExtracted() const { return extracted >= blocks; }
    bool isComplete() const { return isExtracted() && parsed >= blocks; }
};

} // namespace semascope
