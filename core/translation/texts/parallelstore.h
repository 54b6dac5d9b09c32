#pragma once

#include "parallelcorpus.h"
#include "workspace.h"

namespace semascope::translation {

/// The Resource::kind of a parallel corpus. Its items are the sentence pairs.
constexpr auto ParallelKind = "parallel";

/// Stores the corpus under the pending resource, and commits that.
Resource storeParallel(Workspace &workspace, PendingResource &pending, const ParallelCorpus &corpus,
                       Progress &progress);

/// Loaded once for all threads.
std::shared_ptr<const ParallelCorpus> loadParallel(Workspace &workspace, const Resource &resource,
                                                   Progress &progress);

} // namespace semascope::translation
