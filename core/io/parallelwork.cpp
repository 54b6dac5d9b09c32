#include "parallelwork.h"

#include <QCoreApplication>
#include <QFutureSynchronizer>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace semascope {
namespace {

/// Qt 6.4 paints with the help of the global pool, so filling that one would freeze the window.
QThreadPool &helperPool()
{
    static QThreadPool pool;
    // Its threads must end with the application, while what they keep in a QThreadStorage can still be freed.
    static std::once_flag endsInTime;
    std::call_once(endsInTime, qAddPostRoutine, [] { pool.waitForDone(); });
    return pool;
}

} // namespace

std::size_t workerCount()
{
    return std::size_t(QThreadPool::globalInstance()->maxThreadCount());
}

void inParallel(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    std::once_flag firstError;
    std::exception_ptr error;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(firstError, [&error] { error = std::current_exception(); });
        }
    };

    // Waiting for a helper that has not started runs it here, where it finds nothing left to do.
    QFutureSynchronizer<void> helpers;
    for (std::size_t thread = 1; thread < count && thread < workerCount(); ++thread)
        helpers.addFuture(QtConcurrent::run(&helperPool(), takeTurns));
    takeTurns();
    helpers.waitForFinished();
    if (error)
        std::rethrow_exception(error);
}

void inParallelRuns(std::size_t count, std::size_t runLength,
                    const std::function<void(std::size_t, std::size_t)> &work)
{
    inParallel((count + runLength - 1) / runLength,
               [&](std::size_t run) { work(run * runLength, std::min(count, (run + 1) * runLength)); });
}

} // namespace semascope
