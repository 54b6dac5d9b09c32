#include "trainingjob.h"

namespace semascope::mapping {

TrainingJob::TrainingJob(Session &session) : m_session(session)
{
    m_watch.setInterval(250);
    connect(&m_watch, &QTimer::timeout, this, [this] {
        if (m_job)
            emit advanced(m_job->progress().state().stage, m_curve->latest());
    });
    connect(&session, &Session::jobStarted, this, &TrainingJob::adopt);
}

void TrainingJob::cancel()
{
    if (m_job)
        m_job->cancel();
}

// A job may start later than it was asked for, since a read-only workspace is copied first.
void TrainingJob::adopt(Job *job)
{
    if (m_title.isEmpty() || job->title() != m_title)
        return;
    m_title.clear();
    m_job = job;
    m_watch.start();
    connect(job, &Job::ended, this, [this] {
        m_watch.stop();
        emit runningChanged(false);
    });
    emit runningChanged(true);
}

} // namespace semascope::mapping
