#pragma once

#include "task.h"

#include <QFutureWatcher>

namespace semascope {

/// One task on a worker thread with a connection of its own. It deletes itself when it has ended.
class Job : public QObject
{
    Q_OBJECT

public:
    Job(QString title, QObject *parent);
    /// Cancels, and does not wait.
    ~Job() override;

    /// The task's second half runs only if it succeeded and \a receiver still exists.
    void start(QThreadPool &pool, const WorkspaceFile &file, Task task, QObject *receiver);
    void cancel() { m_progress->cancel(); }

    const QString &title() const { return m_title; }
    const Progress &progress() const { return *m_progress; }
    bool isCancelled() const { return m_progress->isCancelled(); }

signals:
    void failed(const QString &message);
    /// Whether it succeeded, failed or was cancelled.
    void ended();

private:
    struct Outcome
    {
        std::function<void()> continuation;
        QString error;
    };

    QString m_title;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace semascope
