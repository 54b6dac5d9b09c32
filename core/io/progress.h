#pragma once

#include "failure.h"

#include <QString>

#include <atomic>
#include <mutex>

namespace semascope {

/// How long work says where it is and learns that it should stop. Any thread may call anything here;
/// whoever shows the progress polls state().
class Progress
{
public:
    struct State
    {
        QString stage;
        /// Of the stage, from 0 to 1.
        double fraction = 0;
    };

    void beginStage(const QString &stage)
    {
        const std::scoped_lock lock(m_mutex);
        m_stage = stage;
        report(0);
    }

    /// Throws Cancelled once cancel() has been called, so calling it often is all a job needs to do.
    void report(double fraction)
    {
        m_fraction = fraction;
        throwIfCancelled();
    }

    void report(qint64 done, qint64 total) { report(total > 0 ? double(done) / double(total) : 0); }

    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

    State state() const
    {
        const std::scoped_lock lock(m_mutex);
        return {m_stage, m_fraction};
    }

private:
    mutable std::mutex m_mutex;
    QString m_stage;
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace semascope
