#pragma once

#include "session.h"

namespace semascope {

/// A job of the session that its owner follows while it runs, as for drawing a learning curve.
class WatchedJob : public QObject
{
    Q_OBJECT

public:
    explicit WatchedJob(Session &session);

    /// As Session::runJob().
    template <typename Work, typename Done>
    void start(const QString &title, const Work &work, const Done &done)
    {
        m_awaitedTitle = title;
        m_session.runJob(title, this, work, done);
    }

    bool isRunning() const { return m_watch.isActive(); }
    void cancel();

signals:
    void runningChanged(bool isRunning);
    /// A few times a second.
    void polled(const QString &stage);

private:
    void adopt(Job *job);

    Session &m_session;
    QString m_awaitedTitle;
    QPointer<Job> m_job;
    QTimer m_watch;
};

} // namespace semascope
