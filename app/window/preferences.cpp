#include "preferences.h"

#include "translate.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace semascope {

QString workspaceFilter()
{
    return Tr::tr("Semascope workspace (*.%1)").arg(WorkspaceSuffix);
}

WorkspaceFile starterWorkspace()
{
    return {QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/semascope/starter.semascope"),
            true};
}

WorkspaceFile workspaceAt(const QString &path)
{
    const WorkspaceFile starter = starterWorkspace();
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(starter.path) ? starter
                                                                                 : WorkspaceFile::at(path);
}

namespace preferences {

theme::Appearance appearance()
{
    return theme::Appearance(
        std::clamp(QSettings().value("appearance").toInt(), 0, int(theme::Appearance::Dark)));
}

void setAppearance(theme::Appearance appearance)
{
    QSettings().setValue("appearance", int(appearance));
}

QStringList recentWorkspaces()
{
    QStringList paths = QSettings().value("workspaces/recent").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberWorkspace(const QString &path)
{
    constexpr int MostRemembered = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentWorkspaces();
    paths.removeDuplicates();
    QSettings().setValue("workspaces/recent", paths.mid(0, MostRemembered));
}

WorkspaceFile lastWorkspace()
{
    const QStringList recent = recentWorkspaces();
    return recent.isEmpty() ? starterWorkspace() : workspaceAt(recent.first());
}

} // namespace preferences

} // namespace semascope
