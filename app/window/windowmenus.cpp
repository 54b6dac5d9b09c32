#include "windowmenus.h"

#include "evidencepanel.h"
#include "exporting.h"
#include "filedialogs.h"
#include "helpmenu.h"
#include "languagemenu.h"
#include "mainwindow.h"
#include "mergedialog.h"
#include "preferences.h"
#include "reviewmenu.h"
#include "sharedialog.h"
#include "trainparserdialog.h"
#include "workspacereport.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenuBar>

namespace semascope {

WindowMenus::WindowMenus(MainWindow &window) : QObject(&window), m_window(window)
{
    QMenuBar &bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(tr("&File")));
    fillEditMenu(*bar.addMenu(tr("&Edit")));
    fillViewMenu(*bar.addMenu(tr("&View")));
    new ReviewMenu(window, *bar.addMenu(tr("&Review")));
    bar.addMenu(new HelpMenu(window));

    connect(&window, &MainWindow::placeChanged, this, &WindowMenus::updateEnabled);
    updateEnabled();
}

void WindowMenus::fillFileMenu(QMenu &menu)
{
    menu.addAction(tr("&New Workspace…"), QKeySequence::New, this, &WindowMenus::createWorkspace);
    menu.addAction(tr("&Open Workspace…"), QKeySequence::Open, this, &WindowMenus::openWorkspace);
    QMenu *recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    m_needWorkspace << menu.addAction(tr("&Save a Copy…"), QKeySequence::SaveAs, this,
                                      &WindowMenus::saveCopy);
    m_needWorkspace << menu.addAction(tr("&Merge Workspaces…"), this,
                                      [this] { (new MergeDialog(m_window))->open(); });
    menu.addSeparator();

    m_addData = menu.addAction(theme::icon("add"), tr("&Add Data…"), QKeySequence(tr("Ctrl+D")), this,
                               [this] { m_window.addData(); });
    m_addData->setIconText(tr("Add data"));
    m_needWorkspace << menu.addAction(tr("&Get Resources…"), this,
                                      [this] { m_window.go(Place::parse("sources?get=simplewiki")); });
    QMenu *exports = menu.addMenu(theme::icon("export"), tr("&Export"));
    fillExportMenu(*exports);
    m_export = exports->menuAction();
    m_needWorkspace << m_addData << m_export;
    m_needWorkspace << menu.addAction(tr("&Train a Parser…"), this, [this] {
        auto *dialog = new syntax::TrainParserDialog(m_window.session(), &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence::Quit, &m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void WindowMenus::fillExportMenu(QMenu &menu)
{
    Session &session = m_window.session();
    QAction *figure = menu.addAction(tr("&Figure…"), this, [this, &session] {
        exportFigure(&m_window, session, [this] { return m_window.currentView()->figure(); }, placeName());
    });
    QAction *table = menu.addAction(tr("&Table…"), this, [this, &session] {
        exportTable(&m_window, session, m_window.currentView()->table(), placeName());
    });
    QAction *evidence = menu.addAction(tr("&Evidence…"), this, [this, &session] {
        exportTable(&m_window, session, m_window.evidencePanel().table(), tr("%1 evidence").arg(placeName()));
    });
    menu.addAction(tr("All &Labels…"), this, [this, &session] {
        exportTable(
            &m_window, session,
            [](Workspace &workspace, TableSink &sink, Progress &) { writeLabels(workspace, sink); },
            tr("labels"));
    });

    menu.addAction(tr("Results &Without Text…"), this,
                   [this, &session] { (new ShareDialog(session, &m_window))->open(); });

    connect(&menu, &QMenu::aboutToShow, this, [this, figure, table, evidence] {
        View &view = *m_window.currentView();
        figure->setEnabled(view.message().isEmpty() && view.figure().paint);
        table->setEnabled(view.message().isEmpty() && view.table());
        evidence->setEnabled(bool(m_window.evidencePanel().table()));
    });
}

void WindowMenus::fillEditMenu(QMenu &menu)
{
    const QUndoStack &undoStack = m_window.session().undoStack();
    QAction *undo = undoStack.createUndoAction(this);
    QAction *redo = undoStack.createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addActions(m_window.evidencePanel().actions());
    menu.addSeparator();
    m_needWorkspace << menu.addAction(
        tr("Copy &Link to This Place"), QKeySequence(tr("Ctrl+Shift+C")), this, [this] {
            const QString link = m_window.history().current().toString();
            QApplication::clipboard()->setText(link);
            emit m_window.session().notice(
                tr("Copied %1. Paste it into the search box to come back.").arg(link));
        });
}

void WindowMenus::fillViewMenu(QMenu &menu)
{
    m_back = menu.addAction(theme::icon("back"), tr("&Back"), this, [this] { m_window.step(-1); });
    m_forward = menu.addAction(theme::icon("forward"), tr("&Forward"), this, [this] { m_window.step(1); });
    m_back->setShortcut(QKeySequence::Back);
    m_forward->setShortcut(QKeySequence::Forward);
    menu.addAction(tr("&Search"), &m_window, &MainWindow::focusSearch)
        ->setShortcuts({QKeySequence::Find, QKeySequence(tr("Ctrl+L"))});
    menu.addAction(tr("Go to the &Evidence"), QKeySequence(tr("Ctrl+E")), &m_window.evidencePanel(),
                   qOverload<>(&QWidget::setFocus));
    menu.addSeparator();

    int key = Qt::Key_1;
    for (const ViewEntry &entry : allViews()) {
        if (entry.group == ViewEntry::Group::Unlisted)
            continue;
        m_needWorkspace << menu.addAction(entry.title, this,
                                          [this, name = entry.name] { m_window.switchTo(name); });
        if (key <= Qt::Key_9)
            m_needWorkspace.last()->setShortcut(Qt::CTRL | Qt::Key(key++));
    }
    menu.addSeparator();

    QMenu *looks = menu.addMenu(tr("&Appearance"));
    auto *group = new QActionGroup(this);
    for (const QString &title : {tr("As the &System"), tr("&Light"), tr("&Dark")}) {
        const auto appearance = theme::Appearance(group->actions().size());
        QAction *action = group->addAction(looks->addAction(title, this, [appearance] {
            preferences::setAppearance(appearance);
            theme::apply(appearance);
        }));
        action->setCheckable(true);
        action->setChecked(appearance == preferences::appearance());
    }
    menu.addMenu(new LanguageMenu(&m_window));
}

void WindowMenus::listRecent(QMenu &menu)
{
    menu.clear();
    for (const QString &path : preferences::recentWorkspaces())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                       [this, path] { m_window.open(workspaceAt(path)); });
    menu.addSeparator();
    menu.addAction(tr("The &Starter"), this, [this] { m_window.open(starterWorkspace()); });
}

void WindowMenus::updateEnabled()
{
    m_back->setEnabled(m_window.history().canStep(-1));
    m_forward->setEnabled(m_window.history().canStep(1));
    for (QAction *action : std::as_const(m_needWorkspace))
        action->setEnabled(m_window.currentView() != nullptr);
}

void WindowMenus::createWorkspace()
{
    const QString path = askWhereToSave(&m_window, tr("New Workspace"), tr("Untitled"), {workspaceFilter()});
    if (path.isEmpty())
        return;
    try {
        // A workspace holds hours of labelling, which a slip in a file dialog must not destroy.
        if (QFileInfo::exists(path))
            throw Failure::inFile(path,
                                  tr("The file exists already. Choose another name, or delete it first."));
        m_window.open(WorkspaceFile::create(path));
    } catch (const Failure &failure) {
        emit m_window.session().failed(failure.message());
    }
}

void WindowMenus::openWorkspace()
{
    const QString path = askForFile(&m_window, tr("Open Workspace"), workspaceFilter());
    if (!path.isEmpty())
        m_window.open(workspaceAt(path));
}

void WindowMenus::saveCopy()
{
    Session &session = m_window.session();
    const QString path = askWhereToSave(&m_window, tr("Save a Copy"),
                                        tr("%1 copy").arg(QFileInfo(session.file().path).completeBaseName()),
                                        {workspaceFilter()});
    if (path.isEmpty())
        return;
    session.runReadingJob(
        tr("Saving a copy"), this, [path](Workspace &workspace, Progress &) { workspace.saveCopy(path); },
        [&session, path] { announceSaved(session, path); });
}

QString WindowMenus::placeName() const
{
    return review::titleOfPlace(m_window.history().current());
}

} // namespace semascope
