#pragma once

#include "progress.h"
#include "resource.h"

#include <QStringList>

namespace semascope {

struct MergedWorkspace
{
    QList<Resource> resources;
    /// What the user might not expect, a sentence or two each.
    QStringList notes;
};

/// Makes a new workspace at \a path of all that the \a inputs hold. Corpora and tables of one name are
/// shards, and become what adding their files in this order would have given; nothing is parsed. The inputs
/// are only read, a file at \a path is refused, and nothing appears there before it is whole.
MergedWorkspace mergeWorkspaces(const QStringList &inputs, const QString &path, Progress &progress);

} // namespace semascope
