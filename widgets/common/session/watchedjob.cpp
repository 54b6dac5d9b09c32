#include "watchedjob.h"

namespace semascope {

WatchedJob::WatchedJob(Session &session) : m_session(session)
{
    m_watch.setInterval(std::chrono::milliseconds(250));
    connect(&m_watch, &QTimer::timeout, this, [this] {
        if (m_job)
            emit polled(m_job->progress().state().stage);
    });
    connect(&session, &Session::jobStarted, this, &WatchedJob::adopt);
}

void WatchedJob::cancel()
{
    if (m_job)
        m_job->cancel();
}

/// A job may start later than it was asked for, since a read-only workspace is copied first.
void WatchedJob::adopt(Job *job)
{
    if (m_awaitedTitle.isEmpty() || job->title() != m_awaitedTitle)
        return;
    m_awaitedTitle.clear();
    m_job = job;
    m_watch.start();
    connect(job, &Job::ended, this, [this] {
        m_watch.stop();
        emit runningChanged(false);
    });
    emit runningChanged(true);
}

} // namespace semascope
