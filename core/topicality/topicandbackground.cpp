#include "topicandbackground.h"

#include <cmath>
#include <numeric>

namespace semascope::topicality {
namespace {

class TopicAndBackground
{
public:
    TopicAndBackground(const Bags &bags, const std::vector<double> &startingLogRatios)
        : m_bags(bags), m_words(startingLogRatios.size()), m_all(m_words.size())
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            m_words[word].topic = startingLogRatios[word] > 0 ? std::expm1(startingLogRatios[word]) : 0;
        for (const Bags::Bag &bag : bags.bags) {
            m_own.emplace_back(bag.entries.size());
            m_length += bag.voice * bag.length;
            for (const Bags::Entry &entry : bag.entries)
                m_all[entry.word] += bag.voice * entry.amount;
        }
    }

    Solution fit(Progress &progress)
    {
        constexpr int Iterations = 12;
        const std::size_t documents = m_bags.bags.size();
        Solution solution{{}, std::vector<double>(documents), Membership(documents)};
        for (int iteration = 0; iteration < Iterations; ++iteration) {
            weighWords(iteration > 0);
            progress.report(iteration, Iterations);
            m_bags.forEach(progress, [&](std::size_t document) {
                solution.sums[document] = explain(m_bags.bags[document], m_own[document]);
            });
            std::ranges::fill(m_words, WordWeight());
            double coreLength = 0;
            for (std::size_t document = 0; document < documents; ++document) {
                progress.throwIfCancelled();
                const Bags::Bag &bag = m_bags.bags[document];
                std::vector<float> &own = m_own[document];
                solution.members[document] =
                    1 / (1 + (1 - CorePrior) / CorePrior * std::exp(-bag.voice * solution.sums[document]));
                const double weight = solution.members[document] * bag.voice;
                coreLength += weight * bag.length;
                for (std::size_t index = 0; index < own.size(); ++index)
                    m_words[bag.entries[index].word].topic += own[index] *= float(weight);
            }
            m_delta = std::clamp(topicTotal() / (coreLength + Tiny), 0.01, 0.9);
        }
        weighWords(true);
        for (const WordWeight &word : m_words)
            solution.weights.push_back(std::log1p(word.topic * word.odds));
        return solution;
    }

private:
    /// A word's amount in the topic, and what turns that into the odds that an occurrence in a core document
    /// comes from the topic. They are read together, at random.
    struct WordWeight
    {
        double topic = 0;
        double odds = 0;
    };

    static constexpr double CorePrior = 0.3;
    static constexpr double Tiny = 1e-9;

    double topicTotal() const
    {
        return std::transform_reduce(m_words.begin(), m_words.end(), Tiny, std::plus(),
                                     std::mem_fn(&WordWeight::topic));
    }

    /// The background is what the topic leaves of the collection, smoothed with the reference.
    void weighWords(bool isTopicCounted)
    {
        const double smoothing = 0.3 * m_length;
        const double total = topicTotal();
        const double backgroundLength = m_length - (isTopicCounted ? total : 0) + smoothing;
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            const double rest = std::max(0.0, m_all[word] - (isTopicCounted ? m_words[word].topic : 0));
            const double background = (rest + smoothing * m_bags.general[word]) / backgroundLength;
            m_words[word].odds = m_delta / (1 - m_delta) / total / background;
        }
    }

    /// Gives log L1 - log L0, and puts in \a own how much of each entry the topic explains. What the document
    /// last gave the topic is not counted for it, or any document could vouch for itself.
    double explain(const Bags::Bag &bag, std::vector<float> &own) const
    {
        double sum = bag.length * std::log1p(-m_delta);
        // Most words come once, and a product of theirs spares a logarithm each.
        constexpr double FarFromOverflow = 1e200;
        double product = 1;
        for (std::size_t index = 0; index < own.size(); ++index) {
            const auto &[word, amount] = bag.entries[index];
            const auto odds = float(std::max(0.0, m_words[word].topic - own[index]) * m_words[word].odds);
            if (amount == 1)
                product *= 1 + odds;
            else
                sum += amount * std::log(1 + odds);
            if (product > FarFromOverflow)
                sum += std::log(std::exchange(product, 1));
            own[index] = amount * odds / (1 + odds);
        }
        return sum + std::log(product);
    }

    const Bags &m_bags;
    std::vector<WordWeight> m_words;
    /// By word, its amount in the whole collection.
    std::vector<double> m_all;
    /// By document and entry.
    std::vector<std::vector<float>> m_own;
    double m_length = 0;
    double m_delta = 0.04;
};

} // namespace

Solution fitTopicAndBackground(const Bags &bags, const std::vector<double> &startingLogRatios,
                               Progress &progress)
{
    return TopicAndBackground(bags, startingLogRatios).fit(progress);
}

} // namespace semascope::topicality
