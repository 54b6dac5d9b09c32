#pragma once

#include "learningcurve.h"
#include "watchedjob.h"

namespace semascope::mapping {

/// A job whose learning curve can be watched as it grows.
class TrainingJob : public WatchedJob
{
public:
    using WatchedJob::WatchedJob;

    /// As start(), but \a work is given a LiveCurve pointer too.
    template <typename Work, typename Done>
    void train(const QString &title, Work work, const Done &done)
    {
        m_curve = std::make_shared<LiveCurve>();
        start(
            title,
            [work = std::move(work), curve = m_curve](Workspace &workspace, Progress &progress) {
                return work(workspace, progress, curve.get());
            },
            done);
    }

    LearningCurve curve() const { return m_curve->latest(); }

private:
    std::shared_ptr<LiveCurve> m_curve;
};

} // namespace semascope::mapping
