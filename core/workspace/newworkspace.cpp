#include "newworkspace.h"

#include "workspacedraft.h"

#include <QFileInfo>

namespace semascope {
namespace {

/// False if it is there already, perhaps made by another program this very moment.
bool createIfAbsent(const QString &path)
{
    try {
        if (QFileInfo::exists(path))
            return false;
        WorkspaceFile::create(path);
        return true;
    } catch (const Failure &) {
        if (!QFileInfo::exists(path))
            throw;
        return false;
    }
}

bool holdsNothing(const QString &path)
{
    Workspace workspace({path, true});
    return workspace.resources().isEmpty() && !workspace.database().hasTable("labels");
}

} // namespace

void addToWorkspaceAt(const QString &path, const std::function<void(Workspace &)> &add)
{
    const bool isNew = createIfAbsent(path);
    try {
        Workspace workspace(WorkspaceFile::at(path));
        add(workspace);
    } catch (...) {
        if (isNew && !hasJournal(path) && holdsNothing(path))
            QFile::remove(path);
        throw;
    }
}

} // namespace semascope
