#include "goldcorrection.h"

#include "annotatormodels.h"
#include "moments.h"

#include <algorithm>
#include <cmath>

namespace semascope::crowd {
namespace {

using ItemNumbers = std::vector<std::uint32_t>;

void correctCategories(const Judgements &judgements, const ItemNumbers &known, const ItemNumbers &wanted,
                       Combination &result, Progress &progress)
{
    const auto size = std::size_t(judgements.labels.size());
    std::vector<std::uint32_t> totals(judgements.annotatorCount() * size);
    std::vector<std::uint32_t> counts(totals.size() * size);
    for (const std::uint32_t item : known) {
        for (const Judgement &judgement : judgements.of(item)) {
            const std::size_t row = judgement.annotator * size + judgements.gold[item];
            ++totals[row];
            ++counts[row * size + judgement.label];
        }
    }

    // Where the gold tells nothing, as of annotators who met none of it, the votes decide.
    constexpr double TieBreaker = 1e-9;
    std::vector<double> weights(size);
    for (const std::uint32_t item : wanted) {
        progress.throwIfCancelled();
        std::ranges::fill(weights, 0);
        for (const Judgement &judgement : judgements.of(item)) {
            weights[judgement.label] += TieBreaker;
            for (std::size_t truth = 0; truth < size; ++truth) {
                const std::size_t row = judgement.annotator * size + truth;
                weights[truth] +=
                    std::log((counts[row * size + judgement.label] + 1.0) / double(totals[row] + size));
            }
        }
        normaliseLogs(weights);
        const auto best = std::ranges::max_element(weights);
        result.labels[item] = std::uint32_t(best - weights.begin());
        result.confidence[item] = *best;
    }
}

void correctNumbers(const Judgements &judgements, const ItemNumbers &known, const ItemNumbers &wanted,
                    Combination &result)
{
    std::vector<Moments> errors(judgements.annotatorCount());
    Moments crowd;
    for (const std::uint32_t item : known) {
        for (const Judgement &judgement : judgements.of(item)) {
            const double error =
                judgements.numbers[judgement.label] - judgements.numbers[judgements.gold[item]];
            errors[judgement.annotator].add(error);
            crowd.add(error);
        }
    }

    // Everyone starts with one judgement's worth of the crowd's bias and variance, which is the floor under
    // the variance of someone who met little gold.
    const double wholeVariance = momentsOf(judgements, judgements.list).variance();
    const double crowdVariance = std::max({crowd.variance(), 1e-6 * wholeVariance, 1e-100});
    for (const std::uint32_t item : wanted) {
        double sum = 0;
        double precision = 0;
        for (const Judgement &judgement : judgements.of(item)) {
            const Moments &own = errors[judgement.annotator];
            const double bias = (own.count * own.mean + crowd.mean) / (own.count + 1);
            const double weight = std::max(own.count, 1.0) / (own.squares + crowdVariance);
            sum += weight * (judgements.numbers[judgement.label] - bias);
            precision += weight;
        }
        result.numbers[item] = sum / precision;
        result.confidence[item] = confidenceOfMean(1 / precision, wholeVariance);
    }
}

} // namespace

Combination correctFromGold(const Judgements &judgements, Progress &progress)
{
    constexpr std::size_t Folds = 20;
    // The items without gold come last, as one more fold that is never learned from.
    std::vector<ItemNumbers> folds(Folds + 1);
    std::size_t goldItems = 0;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        if (!judgements.of(item).empty())
            folds[judgements.gold[item] == NoLabel ? Folds : goldItems++ % Folds].push_back(item);
    }

    Combination result = emptyCombination(judgements, Method::Corrected);
    for (std::size_t fold = 0; fold <= Folds; ++fold) {
        progress.throwIfCancelled();
        if (folds[fold].empty())
            continue;
        ItemNumbers known;
        for (std::size_t other = 0; other < Folds; ++other) {
            if (other != fold)
                known.insert(known.end(), folds[other].begin(), folds[other].end());
        }
        if (judgements.isNumeric())
            correctNumbers(judgements, known, folds[fold], result);
        else
            correctCategories(judgements, known, folds[fold], result, progress);
    }
    return result;
}

} // namespace semascope::crowd
