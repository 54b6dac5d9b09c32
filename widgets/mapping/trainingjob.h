#pragma once

#include "learningcurve.h"
#include "session.h"

namespace semascope::mapping {

/// A job of the session whose learning curve can be watched as it grows.
class TrainingJob : public QObject
{
    Q_OBJECT

public:
    explicit TrainingJob(Session &session);

    /// As Session::runJob(), but \a work is given a LiveCurve pointer too.
    template <typename Work, typename Done>
    void start(const QString &title, Work work, Done done)
    {
        m_title = title;
        m_curve = std::make_shared<LiveCurve>();
        m_session.runJob(
            title, this,
            [work = std::move(work), curve = m_curve](Workspace &workspace, Progress &progress) {
                return work(workspace, progress, curve.get());
            },
            std::move(done));
    }

    bool isRunning() const { return m_watch.isActive(); }
    void cancel();

signals:
    void runningChanged(bool isRunning);
    void advanced(const QString &stage, const semascope::mapping::LearningCurve &curve);

private:
    void adopt(Job *job);

    Session &m_session;
    /// Of the job that is waited for.
    QString m_title;
    QPointer<Job> m_job;
    std::shared_ptr<LiveCurve> m_curve;
    QTimer m_watch;
};

} // namespace semascope::mapping
