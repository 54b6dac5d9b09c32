#include "planetraining.h"

#include <QElapsedTimer>
#include <QThread>

namespace semascope::taxonomy {
namespace {

constexpr int SnapshotMilliseconds = 33;
constexpr double PacedMilliseconds = 6000;

} // namespace

PlaneTraining::PlaneTraining(Session &session, QObject *parent) : QObject(parent), m_loader(session)
{
    m_timer.setInterval(SnapshotMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        std::unique_lock lock(m_latest->mutex);
        const std::optional<PlanePoints> points = std::exchange(m_latest->points, std::nullopt);
        const double done = m_latest->done;
        lock.unlock();
        if (points)
            emit moved(*points, done);
    });
}

void PlaneTraining::start(const std::shared_ptr<const Taxonomy> &taxonomy, std::uint64_t seed, bool isPaced)
{
    m_latest = std::make_shared<Latest>();
    m_timer.start();
    m_loader.load(
        [taxonomy, seed, isPaced, latest = m_latest](Workspace &, Progress &progress) {
            QElapsedTimer clock;
            clock.start();
            return trainPlanePoints(
                *taxonomy, seed, [&](double done, const std::function<PlanePoints()> &snapshot) {
                    progress.report(done);
                    // Most happens at the start, so that is shown slowest.
                    const qint64 early = qint64(PacedMilliseconds * std::sqrt(done)) - clock.elapsed();
                    if (isPaced && early > 0)
                        QThread::msleep(static_cast<unsigned long>(early));
                    std::unique_lock lock(latest->mutex);
                    if (latest->points)
                        return;
                    lock.unlock();
                    PlanePoints points = snapshot();
                    lock.lock();
                    latest->points = std::move(points);
                    latest->done = done;
                });
        },
        [this](const PlanePoints &points) {
            m_timer.stop();
            emit moved(points, 1);
        });
}

void PlaneTraining::stop()
{
    m_loader.cancel();
    m_timer.stop();
}

} // namespace semascope::taxonomy
