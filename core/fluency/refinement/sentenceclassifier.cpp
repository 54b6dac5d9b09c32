#include "sentenceclassifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::fluency {
namespace {

using Direction = std::array<double, FeatureCount>;

double dotProduct(const Direction &left, const Direction &right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Makes the features of real sentences uncorrelated and of one scale, by Gram and Schmidt. Most of them grow
/// with the length, and an online learner would take very long to see past that.
class Whitening
{
public:
    explicit Whitening(const std::vector<Features> &real)
    {
        const auto count = double(real.size());
        for (const Features &features : real) {
            for (std::size_t row = 0; row < FeatureCount; ++row)
                m_mean[row] += features[row] / count;
        }
        std::array<Direction, FeatureCount> covariance{};
        for (const Features &features : real) {
            const Direction offset = centred(features);
            for (std::size_t row = 0; row < FeatureCount; ++row) {
                for (std::size_t column = 0; column < FeatureCount; ++column)
                    covariance[row][column] += offset[row] * offset[column] / count;
            }
        }
        // A feature may be constant in real text and still give the samples away.
        constexpr double LeastVariance = 0.05;
        for (std::size_t row = 0; row < FeatureCount; ++row)
            covariance[row][row] += LeastVariance;

        for (std::size_t axis = 0; axis < FeatureCount; ++axis) {
            Direction &direction = m_axes[axis];
            direction[axis] = 1;
            for (const Direction &earlier : std::span(m_axes).first(axis)) {
                const double overlap = dotProduct(covariance[axis], earlier);
                for (std::size_t row = 0; row < FeatureCount; ++row)
                    direction[row] -= overlap * earlier[row];
            }
            const double length = std::sqrt(dotProduct(covariance[axis], direction));
            for (double &value : direction)
                value /= length;
        }
    }

    Direction apply(const Features &features) const
    {
        const Direction offset = centred(features);
        Direction white;
        for (std::size_t axis = 0; axis < FeatureCount; ++axis)
            white[axis] = dotProduct(m_axes[axis], offset);
        return white;
    }

    /// The weights that rank plain features as \a weights rank whitened ones.
    Features plainWeights(const Direction &weights) const
    {
        Features plain{};
        for (std::size_t axis = 0; axis < FeatureCount; ++axis) {
            for (std::size_t row = 0; row < FeatureCount; ++row)
                plain[row] += float(weights[axis] * m_axes[axis][row]);
        }
        return plain;
    }

private:
    Direction centred(const Features &features) const
    {
        Direction offset;
        std::ranges::transform(features, m_mean, offset.begin(), std::minus());
        return offset;
    }

    Direction m_mean{};
    std::array<Direction, FeatureCount> m_axes{};
};

Features learnWeights(const std::vector<Features> &real, const SamplePool &samples, Random &random,
                      Progress &progress)
{
    constexpr std::size_t Epochs = 20;
    constexpr double Aggressiveness = 0.01;
    const Whitening whitening(real);
    std::vector<double> weightUpTo(samples.weights.size());
    std::partial_sum(samples.weights.begin(), samples.weights.end(), weightUpTo.begin());

    Direction weights{};
    Direction sum{};
    double bias = 0;
    const auto learn = [&](const Features &features, double sign) {
        const Direction white = whitening.apply(features);
        const double loss = std::max(0.0, 1 - sign * (dotProduct(weights, white) + bias));
        const double step = sign * std::min(Aggressiveness, loss / (dotProduct(white, white) + 1));
        bias += step;
        for (std::size_t axis = 0; axis < FeatureCount; ++axis) {
            weights[axis] += step * white[axis];
            sum[axis] += weights[axis] / double(2 * Epochs * real.size());
        }
    };
    for (std::size_t step = 0; step < Epochs * real.size(); ++step) {
        progress.throwIfCancelled();
        learn(real[random() % real.size()], 1);
        const auto drawn = std::ranges::lower_bound(weightUpTo, drawFraction(random) * weightUpTo.back());
        learn(samples.features[drawn - weightUpTo.begin()], -1);
    }
    return whitening.plainWeights(sum);
}

float bestThreshold(const SentenceClassifier &classifier, const std::vector<Features> &real,
                    const SamplePool &samples)
{
    constexpr std::size_t Candidates = 100;
    std::vector<float> scores;
    scores.reserve(real.size());
    for (const Features &features : real)
        scores.push_back(classifier.score(features));
    std::ranges::sort(scores);
    std::array<float, Candidates> thresholds;
    for (std::size_t index = 0; index < Candidates; ++index)
        thresholds[index] = scores[index * scores.size() / Candidates];

    std::array<double, Candidates + 1> weightBelow{};
    for (std::size_t sample = 0; sample < samples.features.size(); ++sample) {
        const auto above = std::ranges::upper_bound(thresholds, classifier.score(samples.features[sample]));
        weightBelow[above - thresholds.begin()] += samples.weights[sample];
    }
    std::partial_sum(weightBelow.begin(), weightBelow.end(), weightBelow.begin());

    // What survives must be enough to measure.
    constexpr double LeastSurvival = 0.15;
    return std::ranges::max(thresholds, {}, [&](float threshold) {
        const auto index = std::ranges::lower_bound(thresholds, threshold) - thresholds.begin();
        const auto realBelow = std::ranges::lower_bound(scores, threshold) - scores.begin();
        const Penalty penalty(weightBelow[index] / weightBelow.back(),
                              double(realBelow) / double(scores.size()));
        return penalty.survival < LeastSurvival ? 0 : penalty.gain;
    });
}

} // namespace

double SamplePool::totalWeight() const
{
    return std::accumulate(weights.begin(), weights.end(), 0.0);
}

double SamplePool::effectiveSize() const
{
    return std::pow(totalWeight(), 2) /
           std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
}

SentenceClassifier SentenceClassifier::train(const std::vector<Features> &real, const SamplePool &samples,
                                             Random &random, Progress &progress)
{
    SentenceClassifier classifier{learnWeights(real, samples, random, progress)};
    classifier.threshold = bestThreshold(classifier, real, samples);
    return classifier;
}

float SentenceClassifier::score(const Features &features) const
{
    return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0F);
}

Penalty::Penalty(double samplesCalledFalse, double realCalledFalse)
{
    if (!(samplesCalledFalse > realCalledFalse))
        return;
    rejection = std::min(MaxRejection, (samplesCalledFalse - realCalledFalse) /
                                           (samplesCalledFalse * (1 - realCalledFalse)));
    survival = 1 - rejection * samplesCalledFalse;
    gain = realCalledFalse * std::log1p(-rejection) - std::log(survival);
}

} // namespace semascope::fluency
