#pragma once

#include "wordaligner.h"
#include "workspace.h"

namespace semascope::translation {

/// Adds a copy of a parallel corpus with new links, for which the aligner also learns from the corpora in \a
/// more.
Resource addRealigned(Workspace &workspace, const Resource &parallel, const QList<Resource> &more,
                      const QString &name, Progress &progress);

/// Aligns a corpus that brought its links as if it had none, and compares the two.
AlignmentScore evaluateAligner(Workspace &workspace, const Resource &gold, const QList<Resource> &more,
                               Progress &progress);

} // namespace semascope::translation
