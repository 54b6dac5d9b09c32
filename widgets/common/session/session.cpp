#include "session.h"

#include "currentauthor.h"
#include "interruption.h"
#include "secondpass.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace semascope {
namespace {

class CallbackCommand : public QUndoCommand
{
public:
    /// Set on the thread that saves.
    using FailureFlag = std::shared_ptr<std::atomic<bool>>;

    /// The text is shown in a menu, and may hold the user's own words.
    CallbackCommand(const QString &text, std::function<void()> redo, std::function<void()> undo,
                    FailureFlag hasFailed)
        : QUndoCommand(QString(text).replace('&', "&&")), m_redo(std::move(redo)), m_undo(std::move(undo)),
          m_hasFailed(std::move(hasFailed))
    {
    }

    void redo() override { run(m_redo); }
    void undo() override { run(m_undo); }

private:
    /// Undoing a change that was never saved would change the workspace.
    void run(const std::function<void()> &step)
    {
        setObsolete(*m_hasFailed);
        if (!isObsolete())
            step();
    }

    std::function<void()> m_redo;
    std::function<void()> m_undo;
    FailureFlag m_hasFailed;
};

Task sweeping()
{
    return makeTask([](Workspace &workspace, Progress &) { workspace.sweep(); }, [] {});
}

/// QThread's priorities do nothing on Linux. There this holds for the calling thread and those that it
/// starts.
void yieldToTheWindow()
{
#ifdef Q_OS_LINUX
    constexpr int Niceness = 10;
    setpriority(PRIO_PROCESS, 0, Niceness);
#endif
}

QString freeWorkspacePath(const QString &name)
{
    const QDir folder(
        QSettings()
            .value("workspaces/folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    folder.mkpath(".");
    QString path = folder.filePath(name + ".semascope");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(name + ' ' + QString::number(number) + ".semascope");
    return path;
}

} // namespace

Session::Session(QObject *parent) : QObject(parent)
{
    // More threads than cores: a quick query must not queue behind slow ones.
    m_readers.setMaxThreadCount(QThread::idealThreadCount() + 4);
    m_jobs.setMaxThreadCount(16);
    m_jobs.setThreadPriority(QThread::LowPriority);
    m_editor.setMaxThreadCount(1);

    connect(this, &Session::resourcesChanged, this, [this] { ++m_revision; });
    m_parsingWatch.setInterval(std::chrono::seconds(3));
    connect(&m_parsingWatch, &QTimer::timeout, this, &Session::parsingAdvanced);
}

Session::~Session()
{
    // Labels given to the starter may still be waiting for its copy.
    while (!m_waitingForCopy.isEmpty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    m_editor.waitForDone();
    qDeleteAll(findChildren<Job *>());
}

bool Session::finishSaving()
{
    bool isSaved = true;
    const QObject watcher;
    connect(this, &Session::failed, &watcher, [&isSaved] { isSaved = false; });
    while (m_unsavedChanges > 0 || !m_waitingForCopy.isEmpty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    return isSaved;
}

void Session::open(const WorkspaceFile &file)
{
    if (!m_waitingForCopy.isEmpty())
        throw Failure(tr("Your changes are still being saved. Try again in a moment."));
    attach(file);
    for (Job *job : findChildren<Job *>()) {
        if (!job->title().isEmpty())
            job->cancel();
    }
    m_undoStack.clear();
    emit opened();
    startReading(sweeping(), this);
}

void Session::attach(const WorkspaceFile &file)
{
    // The window stands still meanwhile. This is long enough for another program to close the file.
    auto connection = std::make_unique<Workspace>(file, std::chrono::milliseconds(500));
    m_resources = connection->resources();
    m_connection = std::move(connection);
    m_file = file;
    rereadSettings();
    emit fileChanged();
}

QList<Resource> Session::resources(const QString &kind) const
{
    QList<Resource> found = m_resources;
    found.removeIf([&kind](const Resource &resource) { return !kind.isEmpty() && resource.kind != kind; });
    return found;
}

/// Two small tables, and a reader never waits for a writer, so these are the only reads made on the interface
/// thread.
void Session::rereadResources()
{
    try {
        m_resources = m_connection->resources();
        rereadSettings();
    } catch (const Failure &failure) {
        emit failed(failure.message());
    }
}

void Session::rereadSettings()
{
    m_bookmarks = Bookmarks::read(*m_connection);
    if (const QList<LabelScheme> before = std::exchange(m_schemes, readSchemes(*m_connection));
        before != m_schemes)
        emit schemesChanged();
}

void Session::catchUp()
{
    const QList<Resource> before = m_resources;
    rereadResources();
    if (m_resources != before)
        emit resourcesChanged();
}

Job *Session::makeJob(const QString &title)
{
    auto *job = new Job(title, this);
    ++m_activeJobs;
    connect(job, &Job::ended, this, [this] { --m_activeJobs; }, Qt::QueuedConnection);
    return job;
}

Job *Session::startReading(Task task, QObject *receiver)
{
    Job *job = makeJob({});
    job->start(m_readers, m_file, std::move(task), receiver);
    return job;
}

Job *Session::startJob(const QString &title, Task task, QObject *receiver)
{
    const auto withFreshResources = [this, task = std::move(task)](Workspace &workspace, Progress &progress) {
        yieldToTheWindow();
        const Interruption interruption(progress);
        return [this, done = task(workspace, progress)] {
            rereadResources();
            done();
        };
    };

    Job *job = makeJob(title);
    connect(job, &Job::failed, this, &Session::failed);
    connect(job, &Job::ended, this, [this, before = m_resources] {
        rereadResources();
        if (m_resources != before)
            emit resourcesChanged();
    });
    // A cancelled job ends at once, and leaves what it had written to be cleared away.
    connect(job, &Job::ended, this, [this, job] {
        if (job->isCancelled())
            startReading(sweeping(), this);
    });
    job->start(m_jobs, m_file, withFreshResources, receiver);
    emit jobStarted(job);
    return job;
}

void Session::whenWritable(std::function<void()> action)
{
    if (!m_file.isReadOnly) {
        action();
        return;
    }
    m_waitingForCopy << std::move(action);
    if (m_waitingForCopy.size() > 1)
        return;

    const auto copy = [path = freeWorkspacePath(tr("My workspace"))](Workspace &workspace, Progress &) {
        return workspace.saveCopy(path);
    };
    const auto goOn = [this](WorkspaceFile file) {
        file.cache = m_file.cache;
        try {
            attach(file);
        } catch (const Failure &failure) {
            emit failed(failure.message());
            return;
        }
        emit notice(tr("Your work is now saved in a copy: %1").arg(QDir::toNativeSeparators(file.path)));
        for (const auto &waiting : std::exchange(m_waitingForCopy, {}))
            waiting();
    };
    Job *job = startJob(tr("Saving a copy to work in"), makeTask(copy, goOn), this);
    connect(job, &Job::ended, this, [this] { m_waitingForCopy.clear(); });
}

void Session::startChange(const Change &change, void (Session::*announce)())
{
    const auto done = [this, announce] {
        rereadResources();
        emit(this->*announce)();
    };
    Job *job = makeJob({});
    connect(job, &Job::failed, this, &Session::failed);
    ++m_unsavedChanges;
    connect(job, &Job::ended, this, [this] { --m_unsavedChanges; });
    // The views may be showing the change already, and must go back to what is stored.
    connect(job, &Job::failed, this, announce);
    const auto save = [change](Workspace &workspace, Progress &) {
        // Unlike a job's results, the user's own work cannot be made again after a power cut.
        workspace.database().execute("PRAGMA synchronous = FULL");
        change(workspace);
    };
    job->start(m_editor, m_file, makeTask(save, done), this);
}

void Session::pushChange(const QString &undoText, const Change &redo, const Change &undo,
                         void (Session::*announce)())
{
    const auto hasFailed = std::make_shared<std::atomic<bool>>(false);
    const auto starter = [this, announce, hasFailed](const Change &change) {
        const Change watched = [change, hasFailed](Workspace &workspace) {
            auto noteFailure = qScopeGuard([&hasFailed] { *hasFailed = true; });
            if (!*hasFailed)
                change(workspace);
            noteFailure.dismiss();
        };
        return [this, announce, watched] { startChange(watched, announce); };
    };
    whenWritable([this, undoText, redo = starter(redo), undo = starter(undo), hasFailed] {
        m_undoStack.push(new CallbackCommand(undoText, redo, undo, hasFailed));
    });
}

void Session::edit(const QString &undoText, const Change &redo, const Change &undo)
{
    pushChange(undoText, redo, undo, &Session::resourcesChanged);
}

void Session::editLabels(const QString &undoText, const Change &redo, const Change &undo)
{
    pushChange(undoText, redo, undo, &Session::labelsChanged);
}

void Session::setLabels(const QString &undoText, const QList<Label> &labels)
{
    deriveLabels(undoText, [labels](Workspace &) { return labels; });
}

void Session::deriveLabels(const QString &undoText, const std::function<QList<Label>(Workspace &)> &derive)
{
    // Storing labels gives those that undo it, so one swap serves both ways.
    const auto swap = [derive,
                       other = std::make_shared<std::optional<QList<Label>>>()](Workspace &workspace) {
        *other = LabelStore(workspace).set(*other ? **other : derive(workspace), currentAuthor());
    };
    // Read first, so that it is this thread that makes a new user's id.
    const bool lacksName = currentAuthor().name.isEmpty();
    editLabels(undoText, swap, swap);
    if (lacksName)
        emit labelledWithoutName();
}

void Session::nameAuthor(const QString &name)
{
    setCurrentAuthorName(name);
    if (m_connection && !m_file.isReadOnly)
        startChange([](Workspace &workspace) { LabelStore(workspace).renameAuthor(currentAuthor()); },
                    &Session::labelsChanged);
}

void Session::resumeParsing()
{
    parse(Parse::All);
}

void Session::resumeWantedParsing()
{
    if (!m_file.isReadOnly)
        parse(Parse::Wanted);
}

void Session::extractAgain()
{
    parse(Parse::AllAgain);
}

void Session::parse(Parse which)
{
    if (m_parsing) {
        connect(m_parsing, &Job::ended, this, [this, which] { parse(which); });
        m_parsing->cancel();
        return;
    }
    rereadResources();
    QList<Resource> corpora = resources(CorpusKind);
    corpora.removeIf([which](const Resource &corpus) {
        const bool isPutOff =
            which == Parse::Wanted && corpus.settings["options"].toObject().contains(NoParseOption);
        return which != Parse::AllAgain && (isPutOff || PassState::of(corpus).isComplete());
    });
    if (corpora.isEmpty())
        return;

    const auto work = [which, corpora](Workspace &workspace, Progress &progress) {
        runSecondPass(workspace, corpora, progress,
                      which == Parse::AllAgain ? Extraction::Anew : Extraction::Resume);
    };
    whenWritable([this, work] {
        m_parsing = startJob(tr("Parsing"), makeTask(work, [] {}), this);
        m_parsingWatch.start();
        connect(m_parsing, &Job::ended, this, [this] {
            m_parsing = nullptr;
            m_parsingWatch.stop();
        });
    });
}

} // namespace semascope
