#include "annotatorprofile.h"

#include "moments.h"
#include "statistics.h"

namespace semascope::crowd {
namespace {

/// The label that leads once one vote for \a own, if any, is taken away.
std::optional<double> majorityWithout(const std::vector<Votes::Count> &counts, std::uint32_t own)
{
    std::optional<double> leader;
    int most = 0;
    // One vote less can change only the first three places.
    for (const Votes::Count &count : std::span(counts).first(std::min<std::size_t>(counts.size(), 3))) {
        const int votes = count.votes - int(count.label == own);
        if (votes >= most)
            leader = votes > most ? std::optional<double>(count.label) : std::nullopt;
        most = std::max(most, votes);
    }
    return leader;
}

/// Returns whether the reference varies enough to tell skill from habit.
bool summariseCategories(AnnotatorProfile &profile)
{
    constexpr double FewestOfOtherLabels = 3;
    std::map<std::uint32_t, double> references;
    std::map<std::uint32_t, double> answers;
    double right = 0;
    for (const AnnotatorProfile::Comparison &comparison : profile.comparisons) {
        const auto reference = std::uint32_t(comparison.reference);
        const auto answer = std::uint32_t(comparison.answer);
        ++profile.confusion[{reference, answer}];
        right += int(reference == answer);
    }
    for (const auto &[cell, count] : profile.confusion) {
        references[cell.first] += count;
        answers[cell.second] += count;
    }
    const auto total = double(profile.comparisons.size());
    double byChance = 0;
    double commonest = 0;
    for (const auto &[label, count] : references) {
        byChance += count / total * answers[label] / total;
        commonest = std::max(commonest, count);
    }
    profile.accuracy = right / total;
    if (references.size() > 1)
        profile.skill = (right / total - byChance) / (1 - byChance);
    return total - commonest >= FewestOfOtherLabels;
}

bool summariseNumbers(AnnotatorProfile &profile)
{
    std::vector<double> references;
    std::vector<double> answers;
    Moments errors;
    for (const AnnotatorProfile::Comparison &comparison : profile.comparisons) {
        references.push_back(comparison.reference);
        answers.push_back(comparison.answer);
        errors.add(comparison.answer - comparison.reference);
    }
    profile.bias = errors.mean;
    if (std::ranges::min(references) < std::ranges::max(references))
        profile.skill = pearson(references, answers);
    return profile.skill.has_value();
}

void summarise(AnnotatorProfile &profile, Scale scale)
{
    if (profile.comparisons.empty())
        return;
    const bool isTelling = scale == Scale::Numbers ? summariseNumbers(profile) : summariseCategories(profile);
    if (!isTelling || std::ssize(profile.comparisons) < AnnotatorProfile::FewestCompared)
        return;
    if (*profile.skill <= -AnnotatorProfile::RandomSkill)
        profile.flag = AnnotatorProfile::Flag::Contrary;
    else if (*profile.skill < AnnotatorProfile::RandomSkill)
        profile.flag = AnnotatorProfile::Flag::NearRandom;
}

} // namespace

std::optional<double> AnnotatorProfile::recall(std::uint32_t label) const
{
    double all = 0;
    double right = 0;
    for (const auto &[cell, count] : confusion) {
        all += cell.first == label ? count : 0;
        right += cell == std::pair(label, label) ? count : 0;
    }
    return all > 0 ? std::optional(right / all) : std::nullopt;
}

std::vector<AnnotatorProfile> profileAnnotators(const Judgements &judgements,
                                                const std::vector<bool> &isLeftOut, Progress &progress)
{
    const auto valueOf = [&judgements](std::uint32_t label) {
        return judgements.isNumeric() ? judgements.numbers[label] : double(label);
    };
    std::vector<AnnotatorProfile> profiles(judgements.annotatorCount());
    std::vector<Judgement> counted;
    Votes votes;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        progress.throwIfCancelled();
        counted.clear();
        double sum = 0;
        for (const Judgement &judgement : judgements.of(item)) {
            if (!isLeftOut[judgement.annotator]) {
                counted.push_back(judgement);
                sum += valueOf(judgement.label);
            }
        }
        const std::vector<Votes::Count> &counts = votes.count(counted);

        for (const Judgement &judgement : judgements.of(item)) {
            const bool isCounted = !isLeftOut[judgement.annotator];
            const double answer = valueOf(judgement.label);
            std::optional<double> reference;
            if (judgements.gold[item] != NoLabel)
                reference = valueOf(judgements.gold[item]);
            else if (!judgements.isNumeric())
                reference = majorityWithout(counts, isCounted ? judgement.label : NoLabel);
            else if (const double others = double(counted.size()) - int(isCounted); others > 0)
                reference = (sum - (isCounted ? answer : 0)) / others;

            AnnotatorProfile &profile = profiles[judgement.annotator];
            ++profile.volume;
            if (reference)
                profile.comparisons.push_back({item, *reference, answer});
        }
    }
    for (AnnotatorProfile &profile : profiles) {
        progress.throwIfCancelled();
        summarise(profile, judgements.scale);
    }
    return profiles;
}

} // namespace semascope::crowd
