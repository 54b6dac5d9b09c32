#pragma once

#include "bookmarks.h"
#include "job.h"
#include "labelscheme.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace semascope {

/// The open workspace as the interface sees it. Everything that reads or writes it is started here and runs
/// on another thread. It outlives the window.
class Session : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(Workspace &)>;

    explicit Session(QObject *parent = nullptr);
    /// Cancels the jobs, and waits for them and for unsaved labels.
    ~Session() override;

    /// Throws a Failure, and keeps the workspace that is open, if \a file cannot be opened.
    void open(const WorkspaceFile &file);
    const WorkspaceFile &file() const { return m_file; }
    /// Of one kind or of all, as of the last resourcesChanged().
    QList<Resource> resources(const QString &kind = {}) const;
    /// These two are as of the last labelsChanged().
    const QList<LabelScheme> &schemes() const { return m_schemes; }
    const Bookmarks &bookmarks() const { return m_bookmarks; }

    /// Goes up with each resourcesChanged().
    int revision() const { return m_revision; }

    /// Long work that writes, shown with its progress and a Cancel button; see makeTask(). \a done is called
    /// only if \a receiver still exists, and resources() is up to date by then. A read-only workspace is
    /// copied first.
    template <typename Work, typename Done>
    void runJob(const QString &title, QObject *receiver, const Work &work, const Done &done)
    {
        whenWritable(
            [=, this, receiver = QPointer(receiver)] { startJob(title, makeTask(work, done), receiver); });
    }

    /// The same for long work that only reads, such as an export.
    template <typename Work, typename Done>
    void runReadingJob(const QString &title, QObject *receiver, Work work, Done done)
    {
        startJob(title, makeTask(std::move(work), std::move(done)), receiver);
    }

    /// For Loader.
    Job *startReading(Task task, QObject *receiver);

    /// Saves the labels at once, as one step that can be undone.
    void setLabels(const QString &undoText, const QList<Label> &labels);
    /// The same for labels that depend on those saved before, which \a derive reads on a worker thread.
    void deriveLabels(const QString &undoText, const std::function<QList<Label>(Workspace &)> &derive);
    /// A short change to labels, schemes, samples, bookmarks or the report, which ends in labelsChanged().
    void editLabels(const QString &undoText, const Change &redo, const Change &undo);
    /// Gives the user's labels, here and from now on, this name.
    void nameAuthor(const QString &name);
    /// Any other short change that can be undone. Changes are made in order, and each ends in
    /// resourcesChanged().
    void edit(const QString &undoText, const Change &redo, const Change &undo);
    QUndoStack &undoStack() { return m_undoStack; }
    /// Waits for the changes made so far. False if something failed() meanwhile.
    bool finishSaving();

    /// Runs the second pass of the unfinished corpora, starting over with the list if it is running.
    void resumeParsing();
    /// As resumeParsing(), but passing over the corpora that were added with no-parse.
    void resumeWantedParsing();
    /// Has the analyses read all corpora anew, as they must after the user has changed their rules.
    void extractAgain();
    /// Has the views show what the second pass has found so far.
    void catchUp();
    bool isParsing() const { return !m_parsing.isNull(); }

    /// Whether anything is being read or written.
    bool isBusy() const { return m_activeJobs > 0; }

signals:
    /// Another workspace, not merely the first writable copy of this one.
    void opened();
    void fileChanged();
    void resourcesChanged();
    /// Every few seconds during the second pass.
    void parsingAdvanced();
    /// They have been saved.
    void labelsChanged();
    void schemesChanged();
    /// A label is being saved for a user who has given no name.
    void labelledWithoutName();

    void jobStarted(semascope::Job *job);
    /// For the window to show. Anyone may emit these.
    void failed(const QString &message);
    void notice(const QString &message);
    void addDataRequested();
    void schemeEditorRequested();

private:
    enum class Parse { Wanted, All, AllAgain };

    Job *makeJob(const QString &title);
    Job *startJob(const QString &title, Task task, QObject *receiver);
    void pushChange(const QString &undoText, const Change &redo, const Change &undo,
                    void (Session::*announce)());
    void startChange(const Change &change, void (Session::*announce)());
    void whenWritable(std::function<void()> action);
    void parse(Parse which);
    void attach(const WorkspaceFile &file);
    void rereadResources();
    void rereadSettings();

    WorkspaceFile m_file;
    /// Held open so that the workers' connections do not each end in a checkpoint.
    std::unique_ptr<Workspace> m_connection;
    QList<Resource> m_resources;
    QList<LabelScheme> m_schemes;
    Bookmarks m_bookmarks;
    QUndoStack m_undoStack;
    QList<std::function<void()>> m_waitingForCopy;
    QPointer<Job> m_parsing;
    QTimer m_parsingWatch;
    int m_activeJobs = 0;
    int m_unsavedChanges = 0;
    int m_revision = 0;

    QThreadPool m_readers;
    QThreadPool m_jobs;
    /// One thread, so that changes keep their order.
    QThreadPool m_editor;
};

} // namespace semascope
