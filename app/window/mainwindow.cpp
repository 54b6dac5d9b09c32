#include "mainwindow.h"

#include "adddatadialog.h"
#include "evidencepanel.h"
#include "fontnotice.h"
#include "jobbar.h"
#include "labelfilter.h"
#include "labelfilterbox.h"
#include "lexiconimporter.h"
#include "messagebox.h"
#include "missingtext.h"
#include "missingtextdialog.h"
#include "navigationlist.h"
#include "notices.h"
#include "pagestack.h"
#include "passagedialog.h"
#include "preferences.h"
#include "resourcechoices.h"
#include "scope.h"
#include "searchbox.h"
#include "storedplace.h"
#include "windowmenus.h"
#include "workspacewatcher.h"

#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace semascope {
namespace {

QStringList droppedFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Session &session)
    : m_session(session), m_search(new SearchBox(session)), m_scopes(new QComboBox),
      m_labelFilter(new LabelFilterBox(session)), m_navigation(new NavigationList(m_entries)),
      m_pages(new PageStack), m_evidence(new EvidencePanel(session)), m_splitter(new QSplitter),
      m_jobs(new JobBar(session))
{
    setWindowIcon(theme::applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1360, 820);

    m_splitter->addWidget(m_pages);
    m_splitter->addWidget(m_evidence);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({850, 340});

    auto *columns = new QHBoxLayout;
    columns->addWidget(m_navigation);
    columns->addWidget(m_splitter, 1);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(columns, 1);
    layout->addWidget(m_jobs);
    makeToolBar();
    new FontNotice(session, m_evidence->model(), this);

    // The status bar takes room only while it has something to say.
    statusBar()->hide();
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString &text) { statusBar()->setVisible(!text.isEmpty()); });
    connect(&session, &Session::notice, this,
            [this](const QString &text) { statusBar()->showMessage(text, 10000); });
    connect(&session, &Session::addDataRequested, this, [this] { addData(); });
    connect(&session, &Session::resourcesChanged, this, &MainWindow::listScopes);
    connect(&session, &Session::fileChanged, this, [this] {
        const QString path = m_session.file().path;
        const QString name =
            path == starterWorkspace().path ? tr("Starter") : QFileInfo(path).completeBaseName();
        setWindowTitle(tr("%1 — Semascope").arg(name));
        if (m_isAttended && path != starterWorkspace().path)
            preferences::rememberWorkspace(path);
    });
    // New findings would take the evidence from under a user who is reading it, so they come unasked only to
    // an empty view.
    connect(&session, &Session::parsingAdvanced, this, [this] {
        if (m_evidence->model().rowCount() == 0 && !m_search->isModified())
            m_session.catchUp();
    });
    connect(m_navigation, &NavigationList::chosen, this, [this](const QString &name) {
        if (currentView())
            switchTo(name);
    });
    connect(m_evidence, &EvidencePanel::opened, this, &MainWindow::openEvidence);
}

void MainWindow::makeToolBar()
{
    const auto *menus = new WindowMenus(*this);
    QToolBar *bar = addToolBar(tr("Navigation"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->addActions(menus->historyActions());

    m_search->setMinimumWidth(260);
    m_scopes->setObjectName("scope");
    m_scopes->setAccessibleName(tr("Texts to look in"));
    m_scopes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scopes->setMinimumContentsLength(20);
    auto *in = new QLabel(tr("in", "between a search word and a corpus"));
    in->setMargin(6);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_search, in, m_scopes, m_labelFilter})
        bar->addWidget(widget);
    bar->addSeparator();
    for (QAction *action : menus->dataActions()) {
        bar->addAction(action);
        auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
    }

    connect(m_search, &SearchBox::submitted, this, &MainWindow::search);
    connect(m_labelFilter, &LabelFilterBox::placeChosen, this, &MainWindow::go);
    connect(m_scopes, &QComboBox::activated, this,
            [this] { go(m_history.current().withOption("in", m_scopes->currentData().toString())); });
}

void MainWindow::attendToUser()
{
    m_isAttended = true;
    new WorkspaceWatcher(*this);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    m_splitter->restoreState(QSettings().value("window/splitter").toByteArray());
    connect(&m_session, &Session::failed, this, [this](const QString &message) {
        QMessageBox *box = newMessageBox(QMessageBox::Warning, tr("That did not work"), message, this);
        // Queued, so that it does not come up before the window does.
        QTimer::singleShot(0, box, qOverload<>(&QDialog::open));
    });
}

bool MainWindow::open(const WorkspaceFile &file, const Place &place)
{
    try {
        m_session.open(file);
    } catch (const Failure &failure) {
        emit m_session.failed(failure.message());
        return false;
    }
    qDeleteAll(std::exchange(m_views, {}));
    m_history = {};
    listScopes();
    go(place.view.isEmpty() ? firstPlace() : place);
    if (m_isAttended)
        m_session.resumeWantedParsing();
    return true;
}

Place MainWindow::firstPlace() const
{
    if (m_session.file().path == starterWorkspace().path)
        return {WelcomeViewName};
    // A single bookmark needs no list to be chosen from.
    if (const auto &[bookmarks, areShownFirst] = m_session.bookmarks();
        areShownFirst && !bookmarks.isEmpty()) {
        const Place only = storedPlace(bookmarks.first().place);
        const bool isPlain =
            bookmarks.size() == 1 && bookmarks.first().note.isEmpty() && problemWith(only).isEmpty();
        return isPlain ? only : Place::parse("review?tab=bookmarks");
    }
    if (m_session.resources(CorpusKind).isEmpty()) {
        for (const ViewEntry &entry : m_entries) {
            if (std::ranges::any_of(entry.showsKinds, [this](const QString &kind) {
                    return !m_session.resources(kind).isEmpty();
                }))
                return {entry.name};
        }
    }
    return {m_entries.first().name};
}

View *MainWindow::currentView() const
{
    return m_views.value(m_history.current().view);
}

View *MainWindow::viewNamed(const QString &name)
{
    View *&view = m_views[name];
    if (view)
        return view;
    view = std::ranges::find(m_entries, name, &ViewEntry::name)->create(m_session);
    m_pages->addWidget(view);
    // A view that has been left may still finish a load.
    const auto isShown = [this, name] { return m_history.current().view == name; };
    connect(view, &View::placeRequested, this, [this, isShown](const Place &place) {
        if (isShown())
            go(place);
    });
    connect(view, &View::placeSettled, this, [this, isShown](const Place &place) {
        if (isShown()) {
            m_history.settle(place);
            reflectPlace();
        }
    });
    connect(view, &View::evidenceChosen, this, [this, isShown](const EvidenceList &evidence) {
        if (isShown())
            m_evidence->setEvidence(evidence, currentView()->filtersByLabel()
                                                  ? QString()
                                                  : m_history.current().option(LabelFilterOption));
    });
    return view;
}

void MainWindow::go(const Place &place)
{
    if (const QString problem = problemWith(place); !problem.isEmpty()) {
        emit m_session.failed(problem);
    } else if (!m_session.file().path.isEmpty()) {
        m_history.visit(place);
        showCurrentPlace();
    }
}

void MainWindow::step(int by)
{
    m_history.step(by);
    showCurrentPlace();
}

void MainWindow::showCurrentPlace()
{
    const Place place = m_history.current();
    if (auto *left = qobject_cast<View *>(m_pages->currentWidget()))
        left->leave();
    View *view = viewNamed(place.view);
    m_pages->setCurrentWidget(view);
    m_evidence->setEvidence({});
    m_search->setText(place.word());
    view->setPlace(place);
    reflectPlace();
}

void MainWindow::reflectPlace()
{
    const Place place = m_history.current();
    if (!m_search->isModified())
        m_search->setText(place.word());
    m_search->setWordCompleter(currentView()->completer());
    m_scopes->setCurrentIndex(std::max(0, m_scopes->findData(place.scope())));
    m_labelFilter->reflect(place);
    m_navigation->mark(place.view);
    emit placeChanged();
}

void MainWindow::listScopes()
{
    const OptionBox::Choices scopes = scopeChoices(m_session);
    // Rebuilding the list would close it under the user's hand.
    if (scopes != std::exchange(m_scopeChoices, scopes)) {
        m_scopes->clear();
        for (const auto &[name, title] : scopes)
            m_scopes->addItem(title, name);
    }

    const Place place = m_history.current();
    m_scopes->setCurrentIndex(std::max(0, m_scopes->findData(place.scope())));
    if (!place.scope().isEmpty() && m_scopes->findData(place.scope()) < 0)
        go(place.withOption("in", {}));
}

void MainWindow::search(const QString &text)
{
    if (!currentView())
        return;
    const Place typed = Place::parse(text);
    const bool isPlace = text.contains('/') && problemWith(typed).isEmpty();
    const Place here =
        m_history.current().view == WelcomeViewName ? Place{m_entries.first().name} : m_history.current();
    go(isPlace ? typed : here.withPath({text}));
    m_history.adoptWord();
    currentView()->setFocus();
}

void MainWindow::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void MainWindow::openEvidence(const Evidence &evidence)
{
    if (lacksText(m_session, evidence)) {
        auto *dialog = new concordance::MissingTextDialog(m_session, evidence, this);
        connect(dialog, &concordance::MissingTextDialog::placeRequested, this, &MainWindow::go);
        dialog->open();
    } else if (evidence.span) {
        (new concordance::PassageDialog(m_session, *evidence.span, this))->show();
    } else if (evidence.link) {
        go(*evidence.link);
    }
}

void MainWindow::addData(const QStringList &paths)
{
    auto *dialog = new AddDataDialog(m_session, paths.value(0), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, rest = paths.mid(1)] {
        const ImportRequest request = dialog->request();
        m_session.runJob(
            tr("Adding %1").arg(request.name), this,
            [importer = &dialog->importer(), request](Workspace &workspace, Progress &progress) {
                return importer->add(workspace, request, progress);
            },
            [this](const ImportResult &result) { finishAdding(result); });
        if (!rest.isEmpty())
            addData(rest);
    });
    dialog->open();
}

void MainWindow::finishAdding(const ImportResult &result)
{
    const Resource &resource = result.resource;
    listScopes();
    if (resource.kind == quantities::LexiconKind)
        m_session.extractAgain();
    else
        m_session.resumeWantedParsing();
    announceAdded(m_session, this, result);

    // A view that was waiting for data stays; otherwise the new data is shown.
    const auto entry = std::ranges::find_if(
        m_entries, [&](const ViewEntry &candidate) { return candidate.showsKinds.contains(resource.kind); });
    if (entry != m_entries.end() && (currentView()->message().isEmpty() || resource.kind != CorpusKind))
        go(Place{entry->name}.withOption("in", resource.kind == CorpusKind ? resource.name : QString()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = droppedFiles(*event->mimeData());
    if (paths.size() == 1 && QFileInfo(paths.first()).suffix() == WorkspaceSuffix)
        open(workspaceAt(paths.first()));
    else
        addData(paths);
    // Never a move, after which a file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Ends the editing of a note, which saves it.
    setFocus();
    if (!m_isAttended)
        return;
    // The window stays, so that the user sees what could not be saved.
    if (!m_session.finishSaving()) {
        event->ignore();
        return;
    }
    // Parsing goes on at the next launch; anything else would be lost.
    if (m_jobs->jobCount() > (m_session.isParsing() ? 1 : 0) &&
        QMessageBox::question(this, tr("Quit"), tr("A job is still running. Cancel it and quit?")) !=
            QMessageBox::Yes) {
        event->ignore();
        return;
    }
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/splitter", m_splitter->saveState());
}

} // namespace semascope
