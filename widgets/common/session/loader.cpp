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
    connect(m_job, &Job::ended, m_receiver, [this] { m_job = nullptr; });
    connect(m_job, &Job::failed, m_receiver, [this](const QString &message) {
        if (isSignalConnected(QMetaMethod::fromSignal(&Loader::failed)))
            emit failed(message);
        else
            emit m_session.failed(message);
    });
}

} // namespace semascope
