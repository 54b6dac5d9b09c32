#pragma once

#include "parallelwork.h"

#include <QtConcurrentRun>

#include <deque>

namespace semascope {

/// How many tasks of an OrderedWork are under way at most. Their numbers differ modulo this, so that each can
/// have a connection of its own.
inline std::size_t tasksAhead()
{
    return 2 * workerCount();
}

/// Works on numbered tasks on all cores, a few ahead of the caller, who takes the results in order.
template <typename Result>
class OrderedWork
{
public:
    OrderedWork(std::size_t first, std::size_t end, std::function<Result(std::size_t)> work)
        : m_next(first), m_end(end), m_work(std::move(work))
    {
        m_pool.setMaxThreadCount(int(workerCount()));
        m_pool.setThreadPriority(QThread::LowPriority);
    }

    /// Throws what that task threw.
    Result takeNext()
    {
        while (m_next < m_end && m_queue.size() < m_ahead)
            m_queue.push_back(QtConcurrent::run(&m_pool, [this, task = m_next++] { return m_work(task); }));
        QFuture<Result> oldest = std::move(m_queue.front());
        m_queue.pop_front();
        return oldest.takeResult();
    }

private:
    std::size_t m_next;
    std::size_t m_end;
    std::size_t m_ahead = tasksAhead();
    std::function<Result(std::size_t)> m_work;
    std::deque<QFuture<Result>> m_queue;
    /// Last, so that it waits for the tasks while all that they use is still there.
    QThreadPool m_pool;
};

} // namespace semascope
