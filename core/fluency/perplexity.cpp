#include "perplexity.h"

#include "resampling.h"
#include "translate.h"

#include <algorithm>
#include <numbers>

namespace semascope::fluency {
namespace {

struct PassageSums
{
    void add(const PassageSums &other)
    {
        sentences += other.sentences;
        tokens += other.tokens;
        logFactor += other.logFactor;
    }

    double sentences = 0;
    double tokens = 0;
    double logFactor = 0;
};

/// By Box and Muller.
double drawNormal(Random &random)
{
    const double radius = std::sqrt(-2 * std::log1p(-drawFraction(random)));
    return radius * std::cos(2 * std::numbers::pi * drawFraction(random));
}

} // namespace

Perplexity Perplexity::on(const HeldOutText &held, const BaseModel &base, const SentenceFeatures *features,
                          const Refinement &refinement, Progress &progress)
{
    if (held.text.size() == 0)
        return {};
    progress.beginStage(Tr::tr("Measuring the perplexity"));
    std::vector<PassageSums> passages;
    PassageSums whole;
    double logProbability = 0;
    for (std::size_t index = 0; index < held.text.size(); ++index) {
        progress.report(qint64(index), qint64(held.text.size()));
        const Symbols sentence = held.text[index];
        const PassageSums own{1, double(sentence.size()),
                              refinement.rounds.empty() ? 0 : refinement.logFactor(features->of(sentence))};
        if (index == 0 || held.passages[index] != held.passages[index - 1])
            passages.emplace_back();
        passages.back().add(own);
        whole.add(own);
        logProbability += base.logProbability(sentence);
    }

    constexpr std::size_t Resamples = 1000;
    Random random;
    const auto [low, high] = bootstrapInterval(Resamples, [&] {
        progress.throwIfCancelled();
        PassageSums drawn;
        for (std::size_t count = 0; count < passages.size(); ++count)
            drawn.add(passages[random() % passages.size()]);
        const double gain = drawn.logFactor + drawn.sentences * refinement.zError * drawNormal(random);
        return 1 - std::exp(-gain / drawn.tokens);
    });
    return {std::ssize(passages),
            qint64(whole.sentences),
            qint64(whole.tokens),
            std::ranges::count(held.text.symbols(), Unknown),
            std::exp(-logProbability / whole.tokens),
            std::exp(-(logProbability + whole.logFactor) / whole.tokens),
            low,
            high};
}

} // namespace semascope::fluency
