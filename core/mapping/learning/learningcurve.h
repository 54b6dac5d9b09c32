#pragma once

#include <QJsonObject>
#include <QList>

#include <mutex>

namespace semascope::mapping {

/// How a map fared on validation pairs as it learned, by cosine.
struct LearningCurve
{
    struct Point
    {
        /// The epoch, or for a closed form the number of training pairs.
        double at = 0;
        /// Shares from 0 to 1.
        double precision = 0;
        double pollution = 0;
        double loss = 0;
    };

    QString name;
    bool isByEpoch = true;
    QList<Point> points;

    QJsonObject toJson() const;
    static LearningCurve fromJson(const QJsonObject &json);
};

/// Lets another thread watch the curve that is being drawn.
class LiveCurve
{
public:
    void publish(const LearningCurve &curve)
    {
        const std::scoped_lock lock(m_mutex);
        m_curve = curve;
    }

    LearningCurve latest() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_curve;
    }

private:
    mutable std::mutex m_mutex;
    LearningCurve m_curve;
};

} // namespace semascope::mapping
