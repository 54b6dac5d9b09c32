#pragma once

#include "workspace.h"

namespace semascope::crowd {

/// Writes a stored sample as CSV to fill in: one file at \a path, or one beside it for each of \a annotators,
/// with the name in it. Returns the files.
QStringList handOutSheets(Workspace &workspace, const QString &sample, const QString &path,
                          const QStringList &annotators);

struct WorkspaceHandOut
{
    QString sample;
    /// Shown when the workspace opens.
    QString instructions;
    /// Whether the documents in which the items stand go along, so that their context can be read.
    bool hasDocuments = true;
    /// Whether this workspace's bookmarks go along, after that of the sample.
    bool hasBookmarks = false;
};

/// Writes a workspace that opens on its bookmarks, and holds the sample and the schemes but nobody's labels.
/// It replaces any file at \a path, and only when it is complete.
void handOutWorkspace(Workspace &workspace, const WorkspaceHandOut &handOut, const QString &path,
                      Progress &progress);

} // namespace semascope::crowd
