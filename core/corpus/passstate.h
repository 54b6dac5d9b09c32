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
    /// How often the extraction has been started over.
    std::uint32_t restarts = 0;

    static PassState of(const Resource &corpus);
    /// Summed over the scope's corpora.
    static PassState of(const Scope &scope);
    void storeIn(Resource &corpus) const;

    /// Changes whenever the analyses' findings do, so it can be the version of a cached result.
    qint64 findingsVersion() const { return qint64(restarts) << 32 | extracted; }
    bool isExtracted() const { return extracted >= blocks; }
    bool isComplete() const { return isExtracted() && parsed >= blocks; }
};

/// Calls \a work with each corpus as it is now, and keeps it from being removed meanwhile. One that is gone
/// is passed over, and so is one that another job is at work on, since that job ends with the same work.
void forEachIdleCorpus(Workspace &workspace, const QList<Resource> &corpora,
                       const std::function<void(const Resource &)> &work);

/// Marks all of a corpus as not yet extracted from. A second pass that is at work on it notices, and starts
/// over.
void restartExtraction(Workspace &workspace, ResourceId corpus);

} // namespace semascope
