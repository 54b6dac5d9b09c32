#pragma once

#include "triggerexample.h"

#include <QJsonObject>

#include <map>

namespace semascope::presupposition {

/// What a dataset left out of its corpora, which is what turns a probability learned on it into one for
/// running text. Negatives are matched by governor, so their share is by governor too.
struct SamplingRates
{
    /// By trigger: the share of its uses that became positives.
    std::vector<float> ofTrigger;
    /// The share of a word's other occurrences that became negatives, by folded form.
    std::map<std::string, float, std::less<>> ofGovernor;
    /// The same for the words not listed, by universal tag.
    std::map<std::string, float, std::less<>> ofTag;

    /// 0 for a kind of word that never governed a trigger.
    float negativeRate(const ExampleToken &governor) const;

    QJsonObject toJson() const;
    static SamplingRates fromJson(const QJsonObject &json);
};

} // namespace semascope::presupposition
