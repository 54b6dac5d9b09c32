#pragma once

#include "sentenceclassifier.h"

#include <QStringList>

#include <cmath>

namespace semascope::fluency {

struct Round
{
    SentenceClassifier classifier;
    /// On data that the classifier has not seen.
    double samplesCalledFalse = 0;
    double realCalledFalse = 0;
    /// How much of the gap between real sentences and samples each cue makes. They add up to 1.
    std::array<double, CueCount> cueShares{};
    /// The first few of the samples that it called false, and of the real sentences, by their index.
    QStringList falseSamples;
    std::vector<std::size_t> doubtedSentences;

    Penalty penalty() const { return {samplesCalledFalse, realCalledFalse}; }
    Cue mainCue() const;
};

/// Sandbank's self-supervised boosting: P(s) = P0(s) survival(s) / Z.
struct Refinement
{
    static constexpr int MaxRounds = 50;

    std::vector<Round> rounds;
    /// The mean survival of samples that played no part in the rounds, and the standard error of its log.
    double z = 1;
    double zError = 0;
    qint64 zSamples = 0;

    /// \a real must be new to the base model. Every other sentence trains the classifiers and fits the
    /// mixture of
    /// \a features, and the rest measure them.
    static Refinement learn(SentenceFeatures &features, const SymbolText &real, int maxRounds, Random &random,
                            Progress &progress);

    /// The chance that no round rejects the sentence.
    double survival(const Features &features) const;
    /// What to add to the base model's log probability.
    double logFactor(const Features &features) const { return std::log(survival(features) / z); }
};

} // namespace semascope::fluency
