#include "combination.h"

#include "annotatormodels.h"
#include "goldcorrection.h"
#include "moments.h"
#include "statistics.h"

#include <algorithm>
#include <cmath>

namespace semascope::crowd {
namespace {

Combination majorityVote(const Judgements &judgements)
{
    Combination result = emptyCombination(judgements, Method::Majority);
    Votes votes;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        if (const auto &counts = votes.count(judgements.of(item)); !counts.empty()) {
            result.labels[item] = counts.front().label;
            result.confidence[item] = counts.front().votes / double(judgements.of(item).size());
        }
    }
    return result;
}

Combination meanOfNumbers(const Judgements &judgements)
{
    Combination result = emptyCombination(judgements, Method::Majority);
    const double variance = momentsOf(judgements, judgements.list).variance();
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        const Moments own = momentsOf(judgements, judgements.of(item));
        if (own.count == 0)
            continue;
        result.numbers[item] = own.mean;
        // One judgement's worth of the whole variance keeps a lone number from looking certain.
        result.confidence[item] =
            confidenceOfMean((own.squares + variance) / own.count / own.count, variance);
    }
    return result;
}

QString whyNot(Method method, const Judgements &judgements)
{
    if (method == Method::Corrected && judgements.goldCount() == 0)
        return Tr::tr("Correcting for bias needs the gold labels of some items.");
    if (judgements.isNumeric())
        return Tr::tr("This method combines categories, and these labels are taken as numbers.");
    return Tr::
        tr("%L1 different labels are too many for this method: items × labels and annotators × labels × labels may each be 64 million at most.")
            .arg(judgements.labels.size());
}

void scoreCategories(const Judgements &judgements, const Combination &combination,
                     const Combination &reference, Score &result)
{
    Votes votes;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        const std::uint32_t wanted = reference.labels[item];
        if (wanted == NoLabel || combination.labels[item] == NoLabel)
            continue;
        const bool isRight = combination.labels[item] == wanted;
        double credit = isRight ? 1 : 0;
        if (combination.method == Method::Majority) {
            const auto &counts = votes.count(judgements.of(item));
            if (const int leaders = votes.leaders(); leaders > 1) {
                ++result.tied;
                credit = double(std::ranges::count(std::span(counts).first(leaders), wanted,
                                                   &Votes::Count::label)) /
                         leaders;
            }
        }
        ++result.items;
        result.right += int(isRight);
        result.clearlyRight += int(credit == 1);
        result.value += credit;
        result.misses[item] = 1 - credit;
    }
    result.value /= std::max(result.items, 1);
}

void scoreNumbers(const Combination &combination, const Combination &reference, Score &result)
{
    std::vector<double> given;
    std::vector<double> wanted;
    for (std::size_t item = 0; item < combination.numbers.size(); ++item) {
        const double difference = combination.numbers[item] - reference.numbers[item];
        if (std::isnan(difference))
            continue;
        given.push_back(combination.numbers[item]);
        wanted.push_back(reference.numbers[item]);
        result.misses[item] = std::abs(difference);
    }
    result.items = int(given.size());
    result.value = given.empty() ? 0 : pearson(given, wanted);
}

} // namespace

QVariant Combination::valueOf(const Judgements &judgements, std::uint32_t item) const
{
    if (judgements.isNumeric())
        return std::isnan(numbers[item]) ? QVariant() : numbers[item];
    return labels[item] == NoLabel ? QVariant() : judgements.labels[labels[item]];
}

QList<Method> methodsFor(const Judgements &judgements)
{
    const bool hasMatrices = !judgements.isNumeric() && fitsInMatrices(judgements);
    QList<Method> methods{Method::Majority};
    if (hasMatrices)
        methods = {Method::Shrunk, Method::Majority, Method::DawidSkene, Method::Mace};
    if (judgements.goldCount() > 0 && (hasMatrices || judgements.isNumeric()))
        methods << Method::Corrected;
    return methods;
}

QStringList methodNames()
{
    return {"shrunk", "majority", "corrected", "dawid-skene", "mace", "mean"};
}

QString nameOf(Method method, Scale scale)
{
    return method == Method::Majority && scale == Scale::Numbers ? "mean" : methodNames().at(int(method));
}

QString titleOf(Method method, Scale scale)
{
    const QStringList titles{Tr::tr("Dawid-Skene, shrunk"),
                             scale == Scale::Numbers ? Tr::tr("Mean") : Tr::tr("Majority"),
                             Tr::tr("Corrected from gold"), Tr::tr("Dawid-Skene"), Tr::tr("MACE")};
    return titles[int(method)];
}

Method methodNamed(const QString &name)
{
    if (!methodNames().contains(name))
        throw Failure(Tr::tr("There is no method “%1”. There are: %2.").arg(name, methodNames().join(", ")));
    return name == "mean" ? Method::Majority : Method(methodNames().indexOf(name));
}

Combination combine(const Judgements &judgements, const CombineSettings &settings, Progress &progress)
{
    const QList<Method> possible = methodsFor(judgements);
    const Method method = settings.method.value_or(possible.first());
    if (!possible.contains(method))
        throw Failure(whyNot(method, judgements));
    progress.throwIfCancelled();
    if (judgements.list.empty())
        return emptyCombination(judgements, method);

    switch (method) {
    case Method::Shrunk:
        return fitShrunk(judgements, progress);
    case Method::DawidSkene:
        return fitDawidSkene(judgements, settings.smoothing, progress);
    case Method::Mace:
        return fitMace(judgements, settings.seed, progress);
    case Method::Corrected:
        return correctFromGold(judgements, progress);
    case Method::Majority:
        break;
    }
    return judgements.isNumeric() ? meanOfNumbers(judgements) : majorityVote(judgements);
}

Combination goldOf(const Judgements &judgements)
{
    Combination gold = emptyCombination(judgements, Method::Majority);
    gold.labels = judgements.gold;
    for (std::size_t item = 0; item < gold.numbers.size(); ++item) {
        if (judgements.gold[item] != NoLabel)
            gold.numbers[item] = judgements.numbers[judgements.gold[item]];
    }
    return gold;
}

Score score(const Judgements &judgements, const Combination &combination, const Combination &reference)
{
    Score result{.misses = std::vector<double>(judgements.itemCount())};
    if (judgements.isNumeric())
        scoreNumbers(combination, reference, result);
    else
        scoreCategories(judgements, combination, reference, result);
    return result;
}

} // namespace semascope::crowd
