#include "openworkspaces.h"

#include "failure.h"
#include "translate.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringList>

#include <mutex>

namespace semascope {
namespace {

struct OpenWorkspaces
{
    std::mutex mutex;
    QStringList paths;
};

Q_GLOBAL_STATIC(OpenWorkspaces, openWorkspaces)

} // namespace

void noteWorkspaceOpened(const QString &path)
{
    const std::scoped_lock lock(openWorkspaces->mutex);
    openWorkspaces->paths << path;
}

void noteWorkspaceClosed(const QString &path)
{
    const std::scoped_lock lock(openWorkspaces->mutex);
    openWorkspaces->paths.removeOne(path);
}

bool belongsToOpenWorkspace(const QString &path)
{
    static const QRegularExpression companion(R"(-(wal|shm|job\d+)$)");
    const QString workspace = QFileInfo(path).canonicalFilePath().remove(companion);
    const std::scoped_lock lock(openWorkspaces->mutex);
    return openWorkspaces->paths.contains(workspace);
}

void refuseOpenWorkspace(const QString &path)
{
    if (belongsToOpenWorkspace(path))
        throw Failure::inFile(path, Tr::tr("This is the workspace itself. Choose another name."));
}

} // namespace semascope
