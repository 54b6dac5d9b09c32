#include "agreement.h"

#include "moments.h"

namespace semascope::crowd {
namespace {

std::optional<double> beyondChance(double disagreement, double byChance)
{
    return byChance > 0 ? std::optional(1 - disagreement / byChance) : std::nullopt;
}

void compareCategories(const Judgements &judgements, Agreement &agreement)
{
    // Where items have different numbers of judgements, kappa weighs items alike and alpha judgements.
    struct Sums
    {
        double judgements = 0;
        double shares = 0;
        double differingPairs = 0;
    };
    std::vector<Sums> byLabel(judgements.answerCount);
    double total = 0;
    double differingCoincidences = 0;
    Votes votes;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        const auto size = double(judgements.of(item).size());
        if (size < 2)
            continue;
        total += size;
        for (const auto &[label, count] : votes.count(judgements.of(item))) {
            const double differing = count * (size - count) / (size - 1);
            byLabel[label].judgements += count;
            byLabel[label].shares += count / size;
            byLabel[label].differingPairs += differing / size;
            differingCoincidences += differing;
        }
    }

    const auto items = double(agreement.items);
    double disagreement = 0;
    double itemsByChance = 0;
    double coincidencesByChance = 0;
    for (std::size_t label = 0; label < byLabel.size(); ++label) {
        const Sums &sums = byLabel[label];
        const double byChance = sums.shares / items * (1 - sums.shares / items);
        agreement.categories[label].kappa = beyondChance(sums.differingPairs / items, byChance);
        disagreement += sums.differingPairs / items;
        itemsByChance += byChance;
        coincidencesByChance += sums.judgements * (total - sums.judgements) / (total - 1);
    }
    agreement.observed = 1 - disagreement;
    agreement.kappa = beyondChance(disagreement, itemsByChance);
    agreement.alpha = beyondChance(differingCoincidences, coincidencesByChance);
}

void compareNumbers(const Judgements &judgements, Agreement &agreement)
{
    Moments all;
    double within = 0;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        if (judgements.of(item).size() < 2)
            continue;
        const Moments own = momentsOf(judgements, judgements.of(item));
        within += own.count * own.variance();
        for (const Judgement &judgement : judgements.of(item))
            all.add(judgements.numbers[judgement.label]);
    }
    agreement.alpha = beyondChance(within, all.count * all.variance());
}

} // namespace

Agreement Agreement::of(const Judgements &judgements)
{
    Agreement agreement{.categories = std::vector<Category>(judgements.answerCount)};
    for (const Judgement &judgement : judgements.list)
        ++agreement.categories[judgement.label].judgements;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        const std::span<const Judgement> own = judgements.of(item);
        if (own.size() < 2)
            continue;
        ++agreement.items;
        agreement.unanimous +=
            int(std::ranges::count(own, own.front().label, &Judgement::label) == std::ssize(own));
    }
    if (agreement.items == 0)
        return agreement;
    if (judgements.isNumeric())
        compareNumbers(judgements, agreement);
    else
        compareCategories(judgements, agreement);
    return agreement;
}

} // namespace semascope::crowd
