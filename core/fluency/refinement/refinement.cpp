#include "refinement.h"

#include "parallelwork.h"
#include "translate.h"

#include <algorithm>
#include <numeric>

namespace semascope::fluency {
namespace {

constexpr std::size_t SamplesInBatch = 500;
constexpr qsizetype ExamplesKept = 12;

/// Has a seed of its own, so that the result does not depend on the number of threads.
struct SampleBatch
{
    std::uint64_t seed = 0;
    SymbolText text;
    std::vector<Features> features;
};

std::vector<SampleBatch> drawBatches(const SentenceFeatures &features, std::size_t samples, Random &random,
                                     Progress &progress)
{
    std::vector<SampleBatch> batches(samples / SamplesInBatch + 1);
    for (SampleBatch &batch : batches)
        batch.seed = random();
    std::atomic<qint64> done = 0;
    inParallel(batches.size(), [&](std::size_t index) {
        SampleBatch &batch = batches[index];
        Random own(batch.seed);
        for (std::size_t sample = 0; sample < SamplesInBatch; ++sample) {
            progress.throwIfCancelled();
            features.base().drawInto(batch.text, own);
            batch.features.push_back(features.of(batch.text[sample]));
        }
        progress.report(++done, std::ssize(batches));
    });
    return batches;
}

/// Real sentences and samples, for training or for measuring.
struct Material
{
    void addSamples(std::span<const SampleBatch> batches)
    {
        for (const SampleBatch &batch : batches) {
            samples.features.insert(samples.features.end(), batch.features.begin(), batch.features.end());
            for (std::size_t index = 0; index < batch.text.size(); ++index)
                sampleTexts.push_back(batch.text[index]);
        }
        samples.weights.assign(samples.features.size(), 1);
    }

    void apply(const Round &round)
    {
        const double kept = 1 - round.penalty().rejection;
        for (std::size_t index = 0; index < samples.features.size(); ++index) {
            if (round.classifier.callsFalse(samples.features[index]))
                samples.weights[index] *= kept;
        }
    }

    std::vector<Features> real;
    /// Where each of those is in the whole text.
    std::vector<std::size_t> realIndices;
    SamplePool samples;
    std::vector<Symbols> sampleTexts;
};

Round measureRound(const SentenceClassifier &classifier, const Material &fresh, const BaseModel &base,
                   Random &random)
{
    Round round{classifier};
    const auto credit = [&](const Features &features, double share) {
        for (std::size_t feature = 0; feature < FeatureCount; ++feature)
            round.cueShares[std::size_t(cueOfFeature(feature))] +=
                share * classifier.weights[feature] * features[feature];
    };

    const double realShare = 1 / double(fresh.real.size());
    for (std::size_t index = 0; index < fresh.real.size(); ++index) {
        credit(fresh.real[index], realShare);
        if (classifier.callsFalse(fresh.real[index])) {
            round.realCalledFalse += realShare;
            if (std::ssize(round.doubtedSentences) < ExamplesKept)
                round.doubtedSentences.push_back(fresh.realIndices[index]);
        }
    }

    const double total = fresh.samples.totalWeight();
    for (std::size_t index = 0; index < fresh.samples.features.size(); ++index) {
        const double weight = fresh.samples.weights[index];
        credit(fresh.samples.features[index], -weight / total);
        if (classifier.callsFalse(fresh.samples.features[index])) {
            round.samplesCalledFalse += weight / total;
            if (round.falseSamples.size() < ExamplesKept && drawFraction(random) < weight)
                round.falseSamples << base.wording(fresh.sampleTexts[index]);
        }
    }

    const double gap = std::accumulate(round.cueShares.begin(), round.cueShares.end(), 0.0);
    for (double &share : round.cueShares)
        share = gap > 0 ? share / gap : 0;
    return round;
}

bool tellsThemApart(const Round &round, const Material &fresh)
{
    constexpr double StandardErrors = 2.5;
    const double share = (round.samplesCalledFalse + round.realCalledFalse) / 2;
    const double variance =
        share * (1 - share) * (1 / fresh.samples.effectiveSize() + 1 / double(fresh.real.size()));
    return round.samplesCalledFalse - round.realCalledFalse > StandardErrors * std::sqrt(variance);
}

void estimateZ(Refinement &refinement, const SentenceFeatures &features, std::size_t samples, Random &random,
               Progress &progress)
{
    progress.beginStage(Tr::tr("Normalising on fresh samples"));
    double sum = 0;
    double squares = 0;
    for (const SampleBatch &batch : drawBatches(features, samples, random, progress)) {
        progress.throwIfCancelled();
        for (const Features &sample : batch.features) {
            const double survival = refinement.survival(sample);
            sum += survival;
            squares += survival * survival;
            ++refinement.zSamples;
        }
    }
    const auto count = double(refinement.zSamples);
    refinement.z = sum / count;
    refinement.zError = std::sqrt(std::max(0.0, squares / (sum * sum) - 1 / count));
}

} // namespace

Cue Round::mainCue() const
{
    return Cue(std::ranges::max_element(cueShares) - cueShares.begin());
}

Refinement Refinement::learn(SentenceFeatures &features, const SymbolText &real, int maxRounds,
                             Random &random, Progress &progress)
{
    // Fewer samples get through with each round. These bound the work, and end the rounds while Z can still
    // be estimated.
    constexpr std::size_t MaxPoolTokens = 2'000'000;
    constexpr std::size_t SamplesPerSentence = 30;
    constexpr double LeastEffectiveSamples = 50;
    const std::size_t poolSize = real.size() *
                                 std::min(MaxPoolTokens, SamplesPerSentence * real.symbols().size()) /
                                 real.symbols().size();

    progress.beginStage(Tr::tr("Drawing sentences from the trigram"));
    std::vector<Symbols> fitted;
    for (std::size_t index = 0; index < real.size(); index += 2)
        fitted.push_back(real[index]);
    features.fitMixture(fitted, progress);

    Material training;
    Material fresh;
    for (std::size_t index = 0; index < real.size(); ++index) {
        progress.throwIfCancelled();
        Material &half = index % 2 == 0 ? training : fresh;
        half.real.push_back(features.of(real[index]));
        half.realIndices.push_back(index);
    }
    const std::vector<SampleBatch> batches =
        drawBatches(features, 2 * poolSize + SamplesInBatch, random, progress);
    training.addSamples(std::span(batches).first(batches.size() / 2));
    fresh.addSamples(std::span(batches).subspan(batches.size() / 2));

    Refinement refinement;
    while (std::ssize(refinement.rounds) < maxRounds) {
        progress.beginStage(Tr::tr("Refining, round %1").arg(refinement.rounds.size() + 1));
        Round round =
            measureRound(SentenceClassifier::train(training.real, training.samples, random, progress), fresh,
                         features.base(), random);
        if (!tellsThemApart(round, fresh))
            break;
        training.apply(round);
        fresh.apply(round);
        if (fresh.samples.effectiveSize() < LeastEffectiveSamples)
            break;
        refinement.rounds.push_back(std::move(round));
    }
    if (!refinement.rounds.empty())
        estimateZ(refinement, features, 2 * poolSize, random, progress);
    return refinement;
}

double Refinement::survival(const Features &features) const
{
    double chance = 1;
    for (const Round &round : rounds) {
        if (round.classifier.callsFalse(features))
            chance *= 1 - round.penalty().rejection;
    }
    return chance;
}

} // namespace semascope::fluency
