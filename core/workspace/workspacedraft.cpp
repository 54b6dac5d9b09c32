#include "workspacedraft.h"

#include "readonlyaccess.h"
#include "saving.h"
#include "schema.h"
#include "translate.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace semascope {
namespace {

void removeJournals(const QString &path)
{
    for (const char *ending : {"-wal", "-shm", "-journal"})
        QFile::remove(path + ending);
}

bool isInUse(const QString &path)
{
    if (!hasJournal(path))
        return false;
    try {
        // The last connection to close takes the journal with it.
        const Workspace probe({path});
    } catch (const Failure &) {
        return false;
    }
    return hasJournal(path);
}

} // namespace

WorkspaceDraft::WorkspaceDraft(const QString &target, const QString &purpose)
    : m_target(target), m_path(QFileInfo(target).absoluteFilePath() + '-' + purpose), m_lock(m_path + "-job")
{
    constexpr int PatienceMilliseconds = 5000;
    if (!QFileInfo(target).dir().exists())
        throw Failure::inFile(target, Tr::tr("There is no such folder."));
    if (!takeLock(m_lock, PatienceMilliseconds))
        throw Failure::inFile(target, Tr::tr("Another job is writing this file."));
    QFile::remove(m_path);
    removeJournals(m_path);
}

WorkspaceDraft::~WorkspaceDraft()
{
    QFile::remove(m_path);
    removeJournals(m_path);
}

WorkspaceFile WorkspaceDraft::publish(IfExists ifExists)
{
    // Opening it puts it into WAL mode, which two programs could not do at once.
    Workspace({m_path}).resources();
    if (hasJournal(m_path))
        throw DiskFull(m_target);

    if (QFileInfo::exists(m_target)) {
        if (ifExists == IfExists::Refuse)
            throw Failure::inFile(m_target, Tr::tr("The file exists already."));
        if (isInUse(m_target))
            throw Failure::inFile(m_target,
                                  Tr::tr("That workspace is in use. Close it, or choose another name."));
    }
    // The journal of an earlier workspace of this name must not be played into the new one.
    removeJournals(m_target);
    std::error_code error;
    std::filesystem::rename(QFileInfo(m_path).filesystemFilePath(), QFileInfo(m_target).filesystemFilePath(),
                            error);
    if (error)
        throw Failure::inFile(m_target, QString::fromLocal8Bit(error.message()));
    return {m_target};
}

void withAttached(Database &database, const WorkspaceFile &other, const QString &name,
                  const std::function<void()> &work)
{
    const ReadOnlyAccess access = ReadOnlyAccess::to(other.path);
    // The mode is that of the databases attached from then on.
    database.execute(access.hasPrivateIndex ? "PRAGMA locking_mode = EXCLUSIVE"
                                            : "PRAGMA locking_mode = NORMAL");
    database.run(("ATTACH ? AS " + quotedIdentifier(name)).toStdString(), access.uri);
    work();
    database.run(("DETACH " + quotedIdentifier(name)).toStdString());
    database.execute("PRAGMA locking_mode = NORMAL");
}

bool hasJournal(const QString &path)
{
    return QFileInfo::exists(QFileInfo(path).canonicalFilePath() + "-wal");
}

bool takeLock(QLockFile &lock, int waitMilliseconds)
{
    // Qt believes a lock file that is empty, or from another host name, until it is this old. Even then it
    // removes only one that no running process holds.
    lock.setStaleLockTime(std::chrono::milliseconds(500));
    if (lock.tryLock(waitMilliseconds))
        return true;
    if (lock.error() == QLockFile::LockFailedError)
        return false;
    const QString folder = QFileInfo(lock.fileName()).path();
    if (lock.error() == QLockFile::PermissionError)
        throw Failure::inFile(folder, Tr::tr("This folder is read-only."));
    throw DiskFull(folder);
}

} // namespace semascope
