#include "fileopening.h"

#include "mainwindow.h"
#include "preferences.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QTimer>

namespace semascope {

FileOpening::FileOpening(MainWindow &window) : m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileOpening::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    // Files that are dropped together come one by one.
    m_waiting << static_cast<QFileOpenEvent *>(event)->file();
    QTimer::singleShot(0, this, &FileOpening::openWaitingFiles);
    return true;
}

void FileOpening::openWaitingFiles()
{
    QStringList data;
    for (const QString &path : std::exchange(m_waiting, {})) {
        if (QFileInfo(path).suffix() == WorkspaceSuffix)
            m_window.open(workspaceAt(path));
        else if (!path.isEmpty())
            data << path;
    }
    if (!data.isEmpty())
        m_window.addData(data);
}

} // namespace semascope
