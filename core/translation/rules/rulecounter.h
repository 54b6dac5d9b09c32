#pragma once

#include "ruleextractor.h"
#include "ruleset.h"

#include <deque>

namespace semascope::translation {

/// Sums the fragments of a corpus into rules.
class RuleCounter
{
public:
    struct Result
    {
        RuleSet rules;
        /// Those of each rule in turn.
        std::vector<RuleUse> uses;
    };

    /// The fragments of a pair come together, and within it those of one span.
    void add(std::uint32_t pair, const FoundRule &found);

    const Lexicon &texts() const { return m_texts; }
    /// Normalises the counts, and then leaves out the rules with less than \a leastCount.
    Result finish(double leastCount, Progress &progress) const;

private:
    struct Totals
    {
        double count = 0;
        float minimalCount = 0;
        std::uint32_t lastUse = 0;
    };

    struct Use
    {
        std::uint32_t rule = 0;
        RuleUse use;
    };

    void normalise(RuleSet &rules, std::span<const std::uint32_t> numbers, Progress &progress) const;

    Lexicon m_texts;
    std::vector<Totals> m_totals;
    /// Grows without being copied.
    std::deque<Use> m_uses;
    std::size_t m_firstUseOfPhrase = 0;
};

} // namespace semascope::translation
