#pragma once

#include "triggerexample.h"

#include <QJsonObject>

#include <map>

namespace semascope::presupposition {

/// What a dataset left out of its corpora, which is what turns a probability learned on it into one for
/// running text. Negatives are matched by governor, so their share is by governor too.
struct SamplingRates
{
    /// Shares of a word's occurrences without a trigger that became negatives, one for each trigger's task.
    using NegativeRates = std::map<std::string, std::vector<float>, std::less<>>;

    /// By trigger: its share of the positives, further training examples aside.
    std::vector<float> mix;
    /// By trigger: the share of its uses that became those positives.
    std::vector<float> ofTrigger;
    /// By folded form.
    NegativeRates ofGovernor;
    /// For the words not listed, by universal tag.
    NegativeRates ofTag;

    /// Of all tasks together; 0 for a kind of word that hardly ever governed a trigger.
    float negativeRate(const ExampleToken &governor) const;
    SamplingRates ofTask(std::size_t trigger) const;

    QJsonObject toJson() const;
    /// Throws a Failure unless they are rates for so many \a triggers.
    static SamplingRates fromJson(const QJsonObject &json, std::size_t triggers);
};

} // namespace semascope::presupposition
