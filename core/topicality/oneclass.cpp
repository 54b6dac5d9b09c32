#include "oneclass.h"

#include "translate.h"
#include "unicode.h"

#include <cmath>
#include <numeric>

namespace semascope::topicality {
namespace {

/// A word that has come once comes again, so repeats are weaker evidence.
double damped(std::uint32_t count)
{
    return count == 1 ? 1 : 1 + std::log(double(count));
}

/// The collection as the methods see it: with damped counts, and only the words that could be a topic's.
struct Bags
{
    struct Entry
    {
        std::uint32_t word = 0;
        float amount = 0;
    };

    struct Bag
    {
        std::vector<Entry> entries;
        /// With the words that are not entries.
        double length = 0;
        /// At most 1. It keeps a long document from counting for more than a middling one.
        double voice = 1;
    };

    Bags(const Collection &collection, Progress &progress)
    {
        const qint64 leastDocuments = collection.documents.size() < 30 ? 2 : 3;
        std::vector<double> lengths;
        for (const Collection::Document &document : collection.documents) {
            progress.throwIfCancelled();
            Bag &bag = bags.emplace_back();
            for (const auto &[word, count] : document.counts) {
                const double amount = damped(count);
                bag.length += amount;
                if (collection.totals[word].documents >= leastDocuments)
                    bag.entries.push_back({word, float(amount)});
            }
            lengths.push_back(bag.length);
        }
        const auto middle = lengths.begin() + std::ssize(lengths) / 2;
        std::ranges::nth_element(lengths, middle);
        for (Bag &bag : bags)
            bag.voice = std::min(1.0, (*middle + 1) / (bag.length + 1));
        for (std::uint32_t word = 0; word < collection.totals.size(); ++word)
            general.push_back(collection.generalShare(word));
    }

    std::vector<Bag> bags;
    /// By word.
    std::vector<double> general;
};

/// By document, from 0 to 1.
using Membership = std::vector<double>;

/// By word: the log of its topicality ratio within the members, and 0 for a word that too few documents have.
std::vector<double> logRatios(const Collection &collection, const Bags &bags, const Membership &members)
{
    // Added to what is seen and to what is expected, so that a rare word does not win by chance.
    constexpr double Prior = 3;
    std::vector<double> values(bags.general.size());
    double total = 0;
    for (std::size_t document = 0; document < members.size(); ++document) {
        const double weight = members[document] * bags.bags[document].voice;
        total += weight * double(collection.documents[document].length);
        for (const Bags::Entry &entry : bags.bags[document].entries)
            values[entry.word] += weight * entry.amount;
    }
    for (std::size_t word = 0; word < values.size(); ++word) {
        if (values[word] > 0)
            values[word] = std::log((values[word] + Prior) / (total * bags.general[word] + Prior));
    }
    return values;
}

std::vector<double> sumWeights(const Bags &bags, const std::vector<double> &weights)
{
    std::vector<double> sums;
    for (const Bags::Bag &bag : bags.bags) {
        sums.push_back(std::transform_reduce(
            bag.entries.begin(), bag.entries.end(), 0.0, std::plus(),
            [&weights](const Bags::Entry &entry) { return entry.amount * weights[entry.word]; }));
    }
    return sums;
}

std::vector<double> perWord(const Bags &bags, std::vector<double> sums)
{
    for (std::size_t document = 0; document < sums.size(); ++document)
        sums[document] /= std::max(1.0, bags.bags[document].length);
    return sums;
}

/// Otsu's threshold: the split into high and low that leaves the least variance within them.
Membership splitInTwo(const std::vector<double> &scores)
{
    std::vector<double> sorted = scores;
    std::ranges::sort(sorted, std::greater());
    const double mean = std::accumulate(sorted.begin(), sorted.end(), 0.0) / double(sorted.size());
    double threshold = sorted.back();
    double best = 0;
    double excess = 0;
    for (std::size_t high = 1; high < sorted.size(); ++high) {
        excess += sorted[high - 1] - mean;
        if (const double between = excess * excess / double(high) / double(sorted.size() - high);
            between > best) {
            best = between;
            threshold = sorted[high - 1];
        }
    }
    Membership members(scores.size());
    std::ranges::transform(scores, members.begin(), [threshold](double score) { return score >= threshold; });
    return members;
}

struct Solution
{
    std::vector<double> weights;
    /// By document, not divided by its length.
    std::vector<double> sums;
    Membership members;
};

Solution solveWith(const Bags &bags, std::vector<double> weights)
{
    std::vector<double> sums = sumWeights(bags, weights);
    Membership members = splitInTwo(perWord(bags, sums));
    return {std::move(weights), std::move(sums), std::move(members)};
}

/// Chooses the words of highest ratio and the documents that are richest in them, by turns.
Solution coCluster(const Collection &collection, const Bags &bags, Membership members, Progress &progress)
{
    constexpr int Turns = 3;
    constexpr std::size_t TopicWords = 100;
    Solution solution{.members = std::move(members)};
    for (int turn = 0; turn < Turns; ++turn) {
        progress.report(turn, Turns);
        std::vector<double> weights = logRatios(collection, bags, solution.members);
        std::vector<double> strongest(std::min(TopicWords, weights.size()));
        std::ranges::partial_sort_copy(weights, strongest, std::greater());
        const double least = std::max(0.0, strongest.back());
        std::ranges::replace_if(weights, [least](double weight) { return weight < least; }, 0);
        solution = solveWith(bags, std::move(weights));
    }
    return solution;
}

/// A core document draws each word from the topic with the chance delta, and otherwise from the background,
/// as all other documents do. Delta is shared and the prior is fixed, or every document would join the core.
class TopicAndBackground
{
public:
    TopicAndBackground(const Bags &bags, std::vector<double> startingLogRatios)
        : m_bags(bags), m_topic(std::move(startingLogRatios)), m_all(m_topic.size()), m_odds(m_topic.size())
    {
        for (double &amount : m_topic)
            amount = std::max(0.0, std::expm1(amount));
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
            std::vector<double> topic(m_topic.size());
            double coreLength = 0;
            for (std::size_t document = 0; document < documents; ++document) {
                progress.report(iteration * qint64(documents) + qint64(document),
                                Iterations * qint64(documents));
                const Bags::Bag &bag = m_bags.bags[document];
                std::vector<float> &own = m_own[document];
                solution.sums[document] = explain(bag, own);
                solution.members[document] =
                    1 / (1 + (1 - CorePrior) / CorePrior * std::exp(-bag.voice * solution.sums[document]));
                const double weight = solution.members[document] * bag.voice;
                coreLength += weight * bag.length;
                for (std::size_t index = 0; index < own.size(); ++index)
                    topic[bag.entries[index].word] += own[index] *= float(weight);
            }
            m_topic = std::move(topic);
            m_delta = std::clamp(topicTotal() / (coreLength + Tiny), 0.01, 0.9);
        }
        weighWords(true);
        for (std::size_t word = 0; word < m_topic.size(); ++word)
            solution.weights.push_back(std::log1p(m_topic[word] * m_odds[word]));
        return solution;
    }

private:
    static constexpr double CorePrior = 0.3;
    static constexpr double Tiny = 1e-9;

    double topicTotal() const { return std::accumulate(m_topic.begin(), m_topic.end(), Tiny); }

    /// The background is what the topic leaves of the collection, smoothed with the reference.
    void weighWords(bool isTopicCounted)
    {
        const double smoothing = 0.3 * m_length;
        const double total = topicTotal();
        const double backgroundLength = m_length - (isTopicCounted ? total : 0) + smoothing;
        for (std::size_t word = 0; word < m_topic.size(); ++word) {
            const double rest = std::max(0.0, m_all[word] - (isTopicCounted ? m_topic[word] : 0));
            const double background = (rest + smoothing * m_bags.general[word]) / backgroundLength;
            m_odds[word] = m_delta / (1 - m_delta) / total / background;
        }
    }

    /// Gives log L1 - log L0, and puts in \a own how much of each entry the topic explains. What the document
    /// last gave the topic is not counted for it, or any document could vouch for itself.
    double explain(const Bags::Bag &bag, std::vector<float> &own) const
    {
        double sum = bag.length * std::log1p(-m_delta);
        for (std::size_t index = 0; index < own.size(); ++index) {
            const auto &[word, amount] = bag.entries[index];
            if (m_topic[word] == 0)
                continue;
            const auto odds = float(std::max(0.0, m_topic[word] - own[index]) * m_odds[word]);
            sum += amount * std::log(1 + odds);
            own[index] = amount * odds / (1 + odds);
        }
        return sum;
    }

    const Bags &m_bags;
    /// By word: its amount in the topic and in all, and what turns the former into the odds that an
    /// occurrence in a core document comes from the topic.
    std::vector<double> m_topic;
    std::vector<double> m_all;
    std::vector<double> m_odds;
    /// By document and entry.
    std::vector<std::vector<float>> m_own;
    double m_length = 0;
    double m_delta = 0.04;
};

Membership startingMembers(const Collection &collection, const QString &towards)
{
    Column wanted;
    for (const QString &text : towards.simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<std::uint32_t> word = collection.words.find(foldedKey(text.toStdString()));
        if (!word || collection.totals[*word].count == 0)
            throw Failure(Tr::tr("“%1” is not among the collection's words.").arg(text));
        wanted.push_back(*word);
    }
    Membership members;
    for (const Collection::Document &document : collection.documents) {
        const auto found =
            std::ranges::find_first_of(document.counts, wanted, {}, &Collection::WordCount::word);
        members.push_back(wanted.empty() || found != document.counts.end());
    }
    return members;
}

} // namespace

QStringList methodNames()
{
    return {"topic-background", "co-clustering", "ratio"};
}

Clustering Clustering::of(const Collection &collection, const ClusteringSettings &settings,
                          Progress &progress)
{
    if (collection.length == 0)
        throw Failure(Tr::tr("The collection has no words."));
    progress.beginStage(Tr::tr("Looking for the core"));
    const Bags bags(collection, progress);
    const Membership start = startingMembers(collection, settings.towards);
    Solution solution = settings.method == Method::Ratio ? solveWith(bags, logRatios(collection, bags, start))
                        : settings.method == Method::CoClustering
                            ? coCluster(collection, bags, start, progress)
                            : TopicAndBackground(bags, logRatios(collection, bags, start)).fit(progress);

    Clustering clustering{
        settings.isPerWord ? perWord(bags, solution.sums) : solution.sums, Column(start.size()),
        std::size_t(std::ranges::count_if(solution.members, [](double member) { return member > 0.5; })),
        std::move(solution.weights)};
    std::iota(clustering.order.begin(), clustering.order.end(), 0);
    std::ranges::sort(clustering.order, {}, [&clustering](std::uint32_t document) {
        return std::pair(-clustering.scores[document], document);
    });
    return clustering;
}

bool Clustering::isTopical(std::uint32_t word) const
{
    return weights[word] > std::log(2.0);
}

Column Clustering::topicalWords(std::span<const Collection::WordCount> counts, std::size_t most) const
{
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (const auto &[word, count] : counts) {
        if (count > 0 && isTopical(word))
            ranked.emplace_back(-damped(count) * weights[word], word);
    }
    most = std::min(most, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + std::ptrdiff_t(most));
    Column words(most);
    std::ranges::transform(std::span(ranked).first(most), words.begin(),
                           &std::pair<double, std::uint32_t>::second);
    return words;
}

} // namespace semascope::topicality
