#pragma once

#include "loader.h"
#include "workspacestamp.h"

#include <QTimer>

namespace semascope {

class MainWindow;

/// Has the window follow what other programs do to its workspace. It asks every second, since a change that
/// is still in the journal tells a file watcher nothing.
class WorkspaceWatcher : public QObject
{
public:
    explicit WorkspaceWatcher(MainWindow &window);

private:
    void look();
    void follow(const WorkspaceStamp &now);

    MainWindow &m_window;
    Loader m_loader;
    QTimer m_timer;
    /// What the views were last told of.
    QList<Resource> m_resources;
    std::optional<QDateTime> m_born;
    std::optional<std::size_t> m_labels;
    std::optional<std::size_t> m_settings;
};

} // namespace semascope
