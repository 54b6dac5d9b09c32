#include "objective.h"

#include "layers.h"

#include <cmath>
#include <numeric>

namespace semascope::presupposition {
namespace {

float logistic(float logOdds)
{
    return 1 / (1 + std::exp(-std::clamp(logOdds, -30.0F, 30.0F)));
}

} // namespace

// Joint scores are those of the negatives by trigger, and then those of the positives.
Prediction Objective::read(std::span<const float> scores) const
{
    Prediction prediction;
    const std::span<const float> positives = scores.last(m_triggers);
    prediction.shares.assign(positives.begin(), positives.end());
    neural::softmax(prediction.shares);
    if (m_isJoint) {
        std::vector<float> classes(scores.begin(), scores.end());
        neural::softmax(classes);
        prediction.probability =
            std::min(std::reduce(classes.begin() + std::ptrdiff_t(m_triggers), classes.end()), 1.0F);
    } else {
        prediction.probability = logistic(scores[0]);
    }
    return prediction;
}

std::vector<float> Objective::offsets(std::span<const Label> labels, std::span<const float> mix) const
{
    std::vector<float> counts(2 * m_triggers, 0.5F);
    for (const Label &label : labels)
        ++counts[(label.isPositive ? m_triggers : 0) + label.trigger];
    const auto firstPositive = counts.begin() + std::ptrdiff_t(m_triggers);
    const float positives = std::reduce(firstPositive, counts.end());

    std::vector<float> offsets;
    if (!m_isJoint)
        offsets.push_back(std::log(positives / std::reduce(counts.begin(), firstPositive)));
    for (std::size_t i = m_isJoint ? 0 : m_triggers; i < counts.size(); ++i)
        offsets.push_back(std::log(counts[i] / positives / mix[i % m_triggers]));
    return offsets;
}

float Objective::criticise(std::span<float> scores, const Label &label) const
{
    if (m_isJoint)
        return neural::crossEntropy(scores, (label.isPositive ? m_triggers : 0) + label.trigger);

    const float probability = logistic(scores[0]);
    scores[0] = probability - (label.isPositive ? 1.0F : 0.0F);
    auto loss = float(binaryLoss(probability, label.isPositive));
    if (label.isPositive)
        loss += neural::crossEntropy(scores.subspan(1), label.trigger);
    else
        std::ranges::fill(scores.subspan(1), 0.0F);
    return loss;
}

double binaryLoss(float probability, bool isPositive)
{
    return -std::log(std::max(isPositive ? double(probability) : 1 - double(probability), 1e-7));
}

} // namespace semascope::presupposition
