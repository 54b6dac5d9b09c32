#pragma once

#include <QString>

// On POSIX systems, closing any handle of a file drops all the locks that the process holds on it, and
// without SQLite's locks another program would delete a journal that is in use. So the files of an open
// workspace must never be read or written as plain files.

namespace semascope {

/// Once for each connection, with the canonical path.
void noteWorkspaceOpened(const QString &path);
void noteWorkspaceClosed(const QString &path);

/// Whether \a path is a workspace that this program has open, or one of the files beside it.
bool belongsToOpenWorkspace(const QString &path);
/// Throws a Failure if it is.
void refuseOpenWorkspace(const QString &path);

} // namespace semascope
