#pragma once

#include "parallelcorpus.h"
#include "writtenpairs.h"

namespace semascope::translation {

struct ParallelReading
{
    /// Without any links unless the files have them.
    ParallelCorpus corpus;
    /// How the files were understood, in a few sentences.
    QString summary;
    SkippedRows skipped;
};

/// Reads and tokenises the first \a limit pairs of the request's files. Throws a Failure if none is usable.
ParallelReading readParallel(const ImportRequest &request, Progress &progress,
                             std::size_t limit = std::numeric_limits<std::size_t>::max());

} // namespace semascope::translation
