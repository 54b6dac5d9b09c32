#pragma once

#include "symboltext.h"

#include <array>

namespace semascope::fluency {

/// How well a sentence's words keep to one subject, by a mixture of unigram models.
class PassageTopics
{
public:
    static constexpr std::size_t Count = 64;
    /// Log likelihood ratios, by topic.
    using Scores = std::array<float, Count>;

    /// Clusters the text's runs of sentences, and gives the topic of each.
    static std::vector<std::uint32_t> cluster(const SymbolText &text, Symbol symbolCount, Progress &progress);
    static std::size_t runCount(const SymbolText &text);

    PassageTopics(const SymbolText &text, Symbol symbolCount, const std::vector<std::uint32_t> &topicOfRun);

    void add(Scores &scores, Symbol word) const;
    /// The log of how much likelier the words are under some one topic than under the text as a whole.
    static float coherence(const Scores &scores);

private:
    /// By word.
    std::vector<Scores> m_scores;
};

} // namespace semascope::fluency
