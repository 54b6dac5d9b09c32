#include "workspacewatcher.h"

#include "mainwindow.h"

namespace semascope {

WorkspaceWatcher::WorkspaceWatcher(MainWindow &window)
    : QObject(&window), m_window(window), m_loader(window.session())
{
    const Session &session = window.session();
    // Whatever the session has announced itself is taken as seen.
    const auto takeResourcesAsSeen = [this, &session] {
        m_resources = session.resources();
        m_settings.reset();
        look();
    };
    connect(&session, &Session::resourcesChanged, this, takeResourcesAsSeen);
    connect(&session, &Session::labelsChanged, this, [this] {
        m_labels.reset();
        look();
    });
    connect(&session, &Session::fileChanged, this, [this, takeResourcesAsSeen] {
        m_born.reset();
        m_labels.reset();
        takeResourcesAsSeen();
    });

    // A workspace that is out of reach is reported once the user asks for something, not every second.
    connect(&m_loader, &Loader::failed, this, [] {});
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_loader.isLoading())
            look();
    });
    m_timer.start(std::chrono::seconds(1));
    takeResourcesAsSeen();
}

void WorkspaceWatcher::look()
{
    if (!m_window.session().file().path.isEmpty()) {
        m_loader.load([](Workspace &workspace, Progress &) { return WorkspaceStamp::of(workspace); },
                      [this](const WorkspaceStamp &now) { follow(now); });
    }
}

void WorkspaceWatcher::follow(const WorkspaceStamp &now)
{
    Session &session = m_window.session();
    const auto differs = [](auto &seen, const auto &value) {
        return std::exchange(seen, value).value_or(value) != value;
    };
    const bool isAnotherFile = differs(m_born, now.born);
    const bool hasOtherLabels = differs(m_labels, now.labels);
    const bool hasOtherResults =
        (now.settings && differs(m_settings, *now.settings)) || !now.hasResourcesOf(m_resources);

    // Another file uses the same ids for other things, and a read-only one was taken never to change.
    if (isAnotherFile || (session.file().isReadOnly && hasOtherResults)) {
        m_window.open({session.file().path, session.file().isReadOnly}, m_window.history().current());
    } else if (hasOtherResults || hasOtherLabels) {
        const int revision = session.revision();
        session.catchUp();
        if (hasOtherResults && session.revision() == revision)
            emit session.resourcesChanged();
        if (hasOtherLabels)
            emit session.labelsChanged();
    } else if (now.resources != m_resources && !session.isParsing()) {
        emit session.parsingAdvanced();
    }
}

} // namespace semascope
