#include "readonlyaccess.h"

#include <QFileInfo>
#include <QUrl>

namespace semascope {

ReadOnlyAccess ReadOnlyAccess::to(const QString &path)
{
#ifdef Q_OS_WIN
    constexpr auto WithoutLocks = "?mode=ro&vfs=win32-none";
#else
    constexpr auto WithoutLocks = "?mode=ro&vfs=unix-none";
#endif
    const QFileInfo file(path);
    // Not through QUrl::fromLocalFile(), which makes a host of a network share's server; SQLite refuses
    // hosts.
    const QString absolute = file.absoluteFilePath();
    const QString uri = (absolute.startsWith('/') ? "file://" : "file:///") +
                        QString::fromLatin1(QUrl::toPercentEncoding(absolute, "/:"));

    const QFileInfo journal(file.canonicalFilePath() + "-wal");
    if (journal.exists() && QFileInfo::exists(file.canonicalFilePath() + "-shm"))
        return {uri + "?mode=ro"};
    // Without the index file nobody has the workspace open, so there is nobody to lock out.
    return journal.size() > 0 ? ReadOnlyAccess{uri + WithoutLocks, true}
                              : ReadOnlyAccess{uri + "?immutable=1"};
}

} // namespace semascope
