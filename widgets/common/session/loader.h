#pragma once

#include "job.h"

#include <QObject>
#include <QPointer>

namespace semascope {

class Session;

/// Fetches one thing that is shown. A newer load cancels the one before, whose result never arrives.
class Loader : public QObject
{
    Q_OBJECT

public:
    explicit Loader(Session &session, QObject *parent = nullptr) : QObject(parent), m_session(session) {}
    ~Loader() override;

    /// See makeTask().
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        start(makeTask(std::move(work), std::move(done)));
    }

    void cancel();
    bool isLoading() const { return m_job && m_receiver; }

signals:
    /// If nothing is connected to this, the window shows the message.
    void failed(const QString &message);

private:
    void start(Task task);

    Session &m_session;
    QPointer<Job> m_job;
    /// Stands for the current load; deleting it makes that one stale.
    QPointer<QObject> m_receiver;
};

} // namespace semascope
