#pragma once

#include "embeddingviewpoint.h"
#include "loader.h"

#include <QTimer>

namespace semascope::taxonomy {

/// Trains a taxonomy's two-dimensional embedding on another thread, and hands out its points as they move.
class PlaneTraining : public QObject
{
    Q_OBJECT

public:
    explicit PlaneTraining(Session &session, QObject *parent = nullptr);

    /// \a isPaced slows a quick training down enough to be watched.
    void start(const std::shared_ptr<const Taxonomy> &taxonomy, std::uint64_t seed, bool isPaced);
    void stop();

signals:
    /// \a done is 1 the last time.
    void moved(const semascope::taxonomy::PlanePoints &points, double done);

private:
    /// What the two threads share.
    struct Latest
    {
        std::mutex mutex;
        /// The worker makes a new snapshot only once the last has been taken.
        std::optional<PlanePoints> points;
        double done = 0;
    };

    Loader m_loader;
    QTimer m_timer;
    std::shared_ptr<Latest> m_latest;
};

} // namespace semascope::taxonomy
