#pragma once

#include "workspace.h"

namespace semascope {

/// The file in which a workspace is made before it gets its name, so that none is ever seen half made. It
/// goes with this object; after a kill, with the next draft of that name.
class WorkspaceDraft
{
public:
    enum class IfExists { Refuse, Replace };

    /// There is no file at path() yet. \a purpose ends its name.
    WorkspaceDraft(const QString &target, const QString &purpose);
    Q_DISABLE_COPY_MOVE(WorkspaceDraft)
    ~WorkspaceDraft();

    const QString &path() const { return m_path; }

    /// Every connection to the draft must be closed. A workspace that is in use is never replaced.
    WorkspaceFile publish(IfExists ifExists);

private:
    QString m_target;
    QString m_path;
    QLockFile m_lock;
};

/// Runs \a work while \a other can be read through \a database as the schema \a name, and no longer: an
/// attached database would answer for any table that the first lacks. Open \a other as a Workspace first,
/// which vets it.
void withAttached(Database &database, const WorkspaceFile &other, const QString &name,
                  const std::function<void()> &work);

/// Whether some connection has the workspace open, or was killed while it had.
bool hasJournal(const QString &path);

/// Takes a lock that ends with its holder, whatever the file says. False if another holds it.
bool takeLock(QLockFile &lock, int waitMilliseconds = 0);

} // namespace semascope
