#include "job.h"

#include <QPointer>
#include <QtConcurrentRun>

namespace semascope {

Job::Job(QString title, QObject *parent) : QObject(parent), m_title(std::move(title)) {}

Job::~Job()
{
    cancel();
}

void Job::start(QThreadPool &pool, const WorkspaceFile &file, Task task, QObject *receiver)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this, receiver = QPointer(receiver)] {
        const Outcome outcome = m_watcher.result();
        if (!outcome.error.isEmpty())
            emit failed(outcome.error);
        else if (outcome.continuation && receiver)
            outcome.continuation();
        emit ended();
        deleteLater();
    });

    m_watcher.setFuture(
        QtConcurrent::run(&pool, [file, task = std::move(task), progress = m_progress]() -> Outcome {
            try {
                progress->throwIfCancelled();
                Workspace workspace(file);
                return {task(workspace, *progress), {}};
            } catch (...) {
                return {{}, progress->isCancelled() ? QString() : currentErrorMessage()};
            }
        }));
}

} // namespace semascope
