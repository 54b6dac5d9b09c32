#include "loader.h"

#include "session.h"

#include <QMetaMethod>

namespace semascope {

Loader::~Loader()
{
    cancel();
}

void Loader::cancel()
{
    if (m_job)
        m_job->cancel();
    delete m_receiver;
}

void Loader::start(Task task)
{
    cancel();
    m_receiver = new QObject(this);
    m_job = m_session.startReading(std::move(task), m_receiver);
    const auto fail = [this](const QString &message) {
        if (isSignalConnected(QMetaMethod::fromSignal(&Loader::failed)))
            emit failed(message);
        else
            emit m_session.failed(message);
    };
    connect(m_job, &Job::failed, m_receiver, fail);
    connect(m_job, &Job::ended, m_receiver, [this] { m_job = nullptr; });

    // A load that names its stages and turns out slow is shown like any other long work.
    QTimer::singleShot(std::chrono::milliseconds(500), m_receiver, [this, fail] {
        if (!m_job || m_job->progress().state().stage.isEmpty())
            return;
        connect(m_job, &Job::ended, m_receiver, [job = m_job.data(), fail] {
            if (job->isCancelled())
                fail(tr("The work was cancelled."));
        });
        emit m_session.jobStarted(m_job);
    });
}

} // namespace semascope
