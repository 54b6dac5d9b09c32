#pragma once

#include "sentencefeatures.h"

namespace semascope::fluency {

/// Sentences drawn from the trigram, each with the chance that the rounds so far would let it through. So
/// weighted, they stand for samples of the refined model without the cost of drawing again after a rejection.
struct SamplePool
{
    std::vector<Features> features;
    std::vector<double> weights;

    double totalWeight() const;
    /// How many plain samples they are worth.
    double effectiveSize() const;
};

/// Tells real sentences from a model's samples.
struct SentenceClassifier
{
    Features weights{};
    float threshold = 0;

    /// An averaged passive-aggressive learner, with the threshold at which the model would gain most.
    static SentenceClassifier train(const std::vector<Features> &real, const SamplePool &samples,
                                    Random &random, Progress &progress);

    float score(const Features &features) const;
    bool callsFalse(const Features &features) const { return score(features) < threshold; }
};

/// What follows from a classifier's calling false a share of the samples and a smaller share of real
/// sentences.
struct Penalty
{
    /// Below 1, or some real sentence would be impossible.
    static constexpr double MaxRejection = 0.99;

    Penalty(double samplesCalledFalse, double realCalledFalse);

    /// r: the chance that a sentence called false is rejected.
    double rejection = 0;
    /// Z: the share of the samples that survive.
    double survival = 1;
    /// In nats per real sentence.
    double gain = 0;
};

} // namespace semascope::fluency
