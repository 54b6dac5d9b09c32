#include "comparison.h"

#include "doqstore.h"
#include "statistics.h"
#include "translate.h"
#include "unicode.h"

#include <cmath>

namespace semascope::quantities {
namespace {

double chanceOfExceeding(const std::vector<double> &first, const std::vector<double> &second)
{
    double wins = 0;
    for (const double value : first) {
        const auto equal = std::ranges::equal_range(second, value);
        wins += double(equal.begin() - second.begin()) + double(equal.size()) / 2;
    }
    return wins / double(first.size()) / double(second.size());
}

/// Shifted by whole days, so that the median is on the clock.
std::vector<double> valuesAroundMedian(const Distribution &distribution)
{
    std::vector<double> values = distribution.values;
    if (distribution.dimension == Dimension::Time && percentile(values, 0.5) >= SecondsPerDay) {
        for (double &value : values)
            value -= SecondsPerDay;
    }
    return values;
}

QString questionFor(Dimension dimension)
{
    const QStringList questions{
        Tr::tr("Is “%1” bigger than “%2”?"),           Tr::tr("Does “%1” cover more than “%2”?"),
        Tr::tr("Does “%1” hold more than “%2”?"),      Tr::tr("Is “%1” heavier than “%2”?"),
        Tr::tr("Is “%1” hotter than “%2”?"),           Tr::tr("Does “%1” last longer than “%2”?"),
        Tr::tr("Is “%1” faster than “%2”?"),           Tr::tr("Has “%1” a higher voltage than “%2”?"),
        Tr::tr("Is “%1” later in the day than “%2”?"), Tr::tr("Does “%1” cost more than “%2”?")};
    return questions[int(dimension)];
}

} // namespace

QVariant cellOf(std::optional<Answer> answer)
{
    return answer ? QStringList{"less", "equal", "greater"}.at(int(*answer) + 1) : QVariant();
}

Answer compareValues(double first, double second, Dimension dimension)
{
    double tolerance = 0.1 * std::min(std::abs(first), std::abs(second));
    if (dimension == Dimension::Temperature) {
        tolerance = 1;
    } else if (dimension == Dimension::Time) {
        tolerance = SecondsPerHour / 4;
        first = std::fmod(first, SecondsPerDay);
        second = std::fmod(second, SecondsPerDay);
    }
    if (std::abs(first - second) <= tolerance)
        return Answer::Equal;
    return first > second ? Answer::Greater : Answer::Less;
}

Comparison compare(const Distribution &first, const Distribution &second)
{
    if (first.isEmpty() || second.isEmpty() || first.currency != second.currency)
        return {};
    Comparison comparison{compareValues(first.median(), second.median(), first.dimension),
                          chanceOfExceeding(valuesAroundMedian(first), valuesAroundMedian(second))};
    const std::vector<double> firstMedians = resampledMedians(first, 1);
    const std::vector<double> secondMedians = resampledMedians(second, 2);
    if (!firstMedians.empty() && !secondMedians.empty() && std::max(first.documents, second.documents) > 1) {
        int agreeing = 0;
        for (std::size_t draw = 0; draw < firstMedians.size(); ++draw)
            agreeing +=
                compareValues(firstMedians[draw], secondMedians[draw], first.dimension) == comparison.answer
                    ? 1
                    : 0;
        comparison.confidence = agreeing / double(firstMedians.size());
    }

    // Resampling one or two documents says little, however well the resamples agree.
    constexpr int Enough = 3;
    const double support = comparison.confidence.value_or(std::max(comparison.chance, 1 - comparison.chance));
    if (support >= 0.95 && std::min(first.documents, second.documents) >= Enough)
        comparison.strength = Comparison::Strength::Strong;
    else if (support >= 0.8 &&
             std::min(first.count.value_or(Enough), second.count.value_or(Enough)) >= Enough)
        comparison.strength = Comparison::Strength::Moderate;
    return comparison;
}

std::pair<Distribution, Distribution> comparable(const QuantityIndex &index, const QString &first,
                                                 const QString &second, Dimension dimension)
{
    std::pair both(index.distribution(first, dimension), index.distribution(second, dimension));
    if (both.first.currency == both.second.currency)
        return both;
    ObservationFilter filter = index.filter();
    int most = 0;
    for (const auto &[currency, count] : both.first.remainder.currencies) {
        if (const int shared = std::min(count, both.second.remainder.currencies[currency]); shared > most) {
            most = shared;
            filter.currency = currency;
        }
    }
    if (most == 0)
        return both;
    const QuantityIndex inOneCurrency = index.with(filter);
    return {inOneCurrency.distribution(first, dimension), inOneCurrency.distribution(second, dimension)};
}

QString titleOf(Comparison::Strength strength)
{
    return QStringList{Tr::tr("weak"), Tr::tr("moderate"), Tr::tr("strong")}.at(int(strength));
}

QString questionAndAnswer(const Distribution &first, const Distribution &second)
{
    const Comparison comparison = compare(first, second);
    const QString question = questionFor(first.dimension).arg(first.name, second.name);
    if (!comparison.answer)
        return Tr::tr("%1 No answer: nothing comparable was found for “%2”.")
            .arg(question, first.isEmpty() ? first.name : second.name);
    const QStringList answers{Tr::tr("No"), Tr::tr("They are about equal"), Tr::tr("Yes")};
    QString text = Tr::tr("%1 %2, on %3 evidence. It is the greater in %4% of pairs.")
                       .arg(question, answers[int(*comparison.answer) + 1], titleOf(comparison.strength),
                            QString::number(qRound(100 * comparison.chance)));
    if (comparison.confidence)
        text += ' ' + Tr::tr("%1% of resamples agree.").arg(qRound(100 * *comparison.confidence));
    return text;
}

std::optional<Answer> AdjectiveScale::Vote::answer() const
{
    if (greater.size() != less.size())
        return greater.size() > less.size() ? Answer::Greater : Answer::Less;
    return greater.isEmpty() && equal.isEmpty() ? std::nullopt : std::optional(Answer::Equal);
}

AdjectiveScale::Vote AdjectiveScale::vote(const Step &first, const Step &second)
{
    Vote vote;
    if (first.distribution.currency != second.distribution.currency)
        return vote;
    for (const auto &[head, value] : first.medians) {
        const auto other = second.medians.find(head);
        if (other == second.medians.end())
            continue;
        const Answer answer = compareValues(value, other->second, first.distribution.dimension);
        const std::array sides{&vote.less, &vote.equal, &vote.greater};
        *sides.at(int(answer) + 1) << toQString(head);
    }
    return vote;
}

AdjectiveScale AdjectiveScale::of(const QuantityIndex &index, const QStringList &adjectives,
                                  Dimension dimension)
{
    AdjectiveScale scale;
    for (const QString &adjective : adjectives) {
        Step step{index.distribution(adjective, dimension)};
        if (!step.distribution.table.isEmpty()) {
            step.medians =
                readDoqMediansByHead(index.workspace(), index.workspace().require(step.distribution.table),
                                     step.distribution.word, dimension);
        } else {
            step.distribution = step.distribution.subset(step.distribution.word, [](const Observation &each) {
                return each.wordClass == WordClass::Adjective && !each.head.empty();
            });
            std::map<std::string, std::vector<double>> byHead;
            for (const Observation &observation : step.distribution.observations)
                byHead[observation.head].push_back(observation.value);
            for (auto &[head, values] : byHead)
                step.medians[head] = median(std::move(values));
        }
        scale.steps.push_back(std::move(step));
    }
    for (Step &step : scale.steps) {
        for (const Step &other : scale.steps)
            step.score += int(vote(step, other).answer().value_or(Answer::Equal));
    }
    std::ranges::stable_sort(
        scale.steps, {}, [](const Step &step) { return std::pair(step.score, step.distribution.median()); });
    // A rare adjective scores little for want of shared heads, so neighbours go by their own vote.
    for (std::size_t next = 1; next < scale.steps.size(); ++next) {
        for (std::size_t at = next;
             at > 0 && vote(scale.steps[at - 1], scale.steps[at]).answer() == Answer::Greater; --at)
            std::swap(scale.steps[at - 1], scale.steps[at]);
    }
    return scale;
}

} // namespace semascope::quantities
