#pragma once

#include "judgements.h"
#include "progress.h"

#include <map>

namespace semascope::crowd {

/// How one annotator's labels compare with a reference that never includes them: an item's gold label where
/// it has one, and otherwise the majority or the mean of the others. Items on which those tie are passed
/// over.
struct AnnotatorProfile
{
    /// Below this many comparisons nobody is flagged.
    static constexpr int FewestCompared = 10;
    /// A skill within this of 0 is near random.
    static constexpr double RandomSkill = 0.2;

    enum class Flag { None, NearRandom, Contrary };

    struct Comparison
    {
        std::uint32_t item = 0;
        /// A label's number for categories, and its value for numbers.
        double reference = 0;
        double answer = 0;
    };

    qint64 volume = 0;
    std::vector<Comparison> comparisons;
    /// Of categories: counts by reference and answer, and the share on the diagonal.
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> confusion;
    std::optional<double> accuracy;
    /// Of numbers: how far above the reference they are on average.
    std::optional<double> bias;
    /// Cohen's kappa or Pearson's r with the reference.
    std::optional<double> skill;
    Flag flag = Flag::None;

    /// The share of a reference label's items that they gave that label.
    std::optional<double> recall(std::uint32_t label) const;
};

/// By annotator. Those who are left out are profiled too, but are nobody's reference.
std::vector<AnnotatorProfile> profileAnnotators(const Judgements &judgements,
                                                const std::vector<bool> &isLeftOut, Progress &progress);

} // namespace semascope::crowd
