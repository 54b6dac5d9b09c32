#include "passagetopics.h"

#include <algorithm>
#include <cmath>

namespace semascope::fluency {
namespace {

constexpr std::size_t SentencesInRun = 10;

Symbols runOf(const SymbolText &text, std::size_t run)
{
    const Symbols last = text[std::min((run + 1) * SentencesInRun, text.size()) - 1];
    return {text[run * SentencesInRun].data(), last.data() + last.size()};
}

/// A topic's words are smoothed with as many again of the whole text. Their ratio to the whole text is then
/// wordTerm() less sizeTerm(), in logs.
class TopicCounts
{
public:
    TopicCounts(const SymbolText &text, Symbol symbolCount, const std::vector<std::uint32_t> &topicOfRun)
        : m_counts(symbolCount), m_totals(symbolCount),
          m_meanSize(float(text.symbols().size()) / PassageTopics::Count)
    {
        for (const Symbol word : text.symbols())
            ++m_totals[word];
        for (std::size_t run = 0; run < topicOfRun.size(); ++run)
            add(runOf(text, run), topicOfRun[run], 1);
    }

    void add(Symbols words, std::size_t topic, int sign)
    {
        for (const Symbol word : words)
            m_counts[word][topic] += sign;
        m_sizes[topic] += sign * int(words.size());
    }

    float wordTerm(Symbol word, std::size_t topic) const
    {
        const int count = m_counts[word][topic];
        return count == 0 ? 0 : std::log(1 + float(count) * PassageTopics::Count / float(m_totals[word]));
    }
    float sizeTerm(std::size_t topic) const { return std::log(1 + float(m_sizes[topic]) / m_meanSize); }

    std::vector<PassageTopics::Scores> wordTerms() const
    {
        std::vector<PassageTopics::Scores> terms(m_counts.size());
        for (Symbol word = 0; word < terms.size(); ++word) {
            for (std::size_t topic = 0; topic < PassageTopics::Count; ++topic)
                terms[word][topic] = wordTerm(word, topic);
        }
        return terms;
    }

private:
    std::vector<std::array<int, PassageTopics::Count>> m_counts;
    std::vector<int> m_totals;
    std::array<int, PassageTopics::Count> m_sizes{};
    float m_meanSize;
};

void addScores(PassageTopics::Scores &sum, const PassageTopics::Scores &scores)
{
    std::ranges::transform(sum, scores, sum.begin(), std::plus());
}

} // namespace

std::size_t PassageTopics::runCount(const SymbolText &text)
{
    return (text.size() + SentencesInRun - 1) / SentencesInRun;
}

std::vector<std::uint32_t> PassageTopics::cluster(const SymbolText &text, Symbol symbolCount,
                                                  Progress &progress)
{
    constexpr qint64 Sweeps = 8;
    std::vector<std::uint32_t> topicOfRun(runCount(text));
    for (std::size_t run = 0; run < topicOfRun.size(); ++run)
        topicOfRun[run] = std::uint32_t(run * Count / topicOfRun.size());
    TopicCounts counts(text, symbolCount, topicOfRun);
    std::vector<Scores> terms = counts.wordTerms();
    const auto count = [&](Symbols words, std::size_t topic, int sign) {
        counts.add(words, topic, sign);
        for (const Symbol word : words)
            terms[word][topic] = counts.wordTerm(word, topic);
    };

    for (qint64 step = 0; step < Sweeps * std::ssize(topicOfRun); ++step) {
        progress.report(step, Sweeps * std::ssize(topicOfRun));
        const std::size_t run = std::size_t(step) % topicOfRun.size();
        const Symbols words = runOf(text, run);
        // A run would always fit best where it is, so it is taken out first.
        count(words, topicOfRun[run], -1);
        Scores scores;
        for (std::size_t topic = 0; topic < Count; ++topic)
            scores[topic] = -float(words.size()) * counts.sizeTerm(topic);
        for (const Symbol word : words)
            addScores(scores, terms[word]);
        topicOfRun[run] = std::uint32_t(std::ranges::max_element(scores) - scores.begin());
        count(words, topicOfRun[run], 1);
    }
    return topicOfRun;
}

PassageTopics::PassageTopics(const SymbolText &text, Symbol symbolCount,
                             const std::vector<std::uint32_t> &topicOfRun)
{
    const TopicCounts counts(text, symbolCount, topicOfRun);
    Scores sizeTerms;
    for (std::size_t topic = 0; topic < Count; ++topic)
        sizeTerms[topic] = -counts.sizeTerm(topic);
    m_scores = counts.wordTerms();
    for (Scores &scores : m_scores)
        addScores(scores, sizeTerms);
}

void PassageTopics::add(Scores &scores, Symbol word) const
{
    addScores(scores, m_scores[word]);
}

float PassageTopics::coherence(const Scores &scores)
{
    const float best = std::ranges::max(scores);
    float sum = 0;
    for (const float score : scores)
        sum += std::exp(score - best);
    return best + std::log(sum / Count);
}

} // namespace semascope::fluency
