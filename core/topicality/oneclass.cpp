#include "oneclass.h"

#include "indexorder.h"
#include "topicandbackground.h"
#include "translate.h"
#include "unicode.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace semascope::topicality {
namespace {

/// By word: the log of its topicality ratio within the members, and 0 for a word that too few documents have.
std::vector<double> logRatios(const Collection &collection, const Bags &bags, const Membership &members,
                              const Progress &progress)
{
    // Added to what is seen and to what is expected, so that a rare word does not win by chance.
    constexpr double Prior = 3;
    std::vector<double> values(bags.general.size());
    double total = 0;
    for (std::size_t document = 0; document < members.size(); ++document) {
        progress.throwIfCancelled();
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

std::vector<double> sumWeights(const Bags &bags, const std::vector<double> &weights, const Progress &progress)
{
    std::vector<double> sums(bags.bags.size());
    bags.forEach(progress, [&](std::size_t document) {
        const std::vector<Bags::Entry> &entries = bags.bags[document].entries;
        sums[document] = std::transform_reduce(
            entries.begin(), entries.end(), 0.0, std::plus(),
            [&weights](const Bags::Entry &entry) { return entry.amount * weights[entry.word]; });
    });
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

Solution solveWith(const Bags &bags, std::vector<double> weights, const Progress &progress)
{
    std::vector<double> sums = sumWeights(bags, weights, progress);
    Membership members = splitInTwo(perWord(bags, sums));
    return {std::move(weights), std::move(sums), std::move(members)};
}

/// Narrows the members down to their largest group of documents that resemble each other. The ratio alone
/// starts a method on all the collection's topics at once, and it never parts them.
Membership largestGroup(const Collection &collection, const Bags &bags, const Membership &among,
                        Progress &progress)
{
    constexpr int Iterations = 8;
    std::vector<double> weights = logRatios(collection, bags, among, progress);
    std::ranges::replace_if(weights, [](double weight) { return weight < 0; }, 0);
    std::vector<double> scales(bags.bags.size());
    bags.forEach(progress, [&](std::size_t document) {
        double squares = 1;
        for (const Bags::Entry &entry : bags.bags[document].entries)
            squares += std::pow(entry.amount * weights[entry.word], 2);
        scales[document] = 1 / std::sqrt(squares);
    });

    // A power iteration over the documents' cosines, sharpened by squaring.
    Membership members = among;
    for (int iteration = 0; iteration < Iterations; ++iteration) {
        std::vector<double> centre(weights.size());
        for (std::size_t document = 0; document < members.size(); ++document) {
            progress.throwIfCancelled();
            if (members[document] == 0)
                continue;
            for (const Bags::Entry &entry : bags.bags[document].entries)
                centre[entry.word] +=
                    members[document] * scales[document] * entry.amount * weights[entry.word];
        }
        bags.forEach(progress, [&](std::size_t document) {
            if (among[document] == 0)
                return;
            double likeness = 0;
            for (const Bags::Entry &entry : bags.bags[document].entries) {
                const double value = scales[document] * entry.amount * weights[entry.word];
                likeness += value * (centre[entry.word] - members[document] * value);
            }
            members[document] = among[document] * std::pow(std::max(0.0, likeness), 2);
        });
        const double most = std::ranges::max(members);
        if (!(most > 0))
            return among;
        for (double &member : members)
            member /= most;
    }
    return members;
}

/// Chooses the words of highest ratio and the documents that are richest in them, by turns.
Solution coCluster(const Collection &collection, const Bags &bags, Membership members, Progress &progress)
{
    constexpr int Turns = 3;
    constexpr std::size_t TopicWords = 100;
    Solution solution{.members = std::move(members)};
    for (int turn = 0; turn < Turns; ++turn) {
        progress.report(turn, Turns);
        std::vector<double> weights = logRatios(collection, bags, solution.members, progress);
        std::vector<double> strongest(std::min(TopicWords, weights.size()));
        std::ranges::partial_sort_copy(weights, strongest, std::greater());
        const double least = std::max(0.0, strongest.back());
        std::ranges::replace_if(weights, [least](double weight) { return weight < least; }, 0);
        solution = solveWith(bags, std::move(weights), progress);
    }
    return solution;
}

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

Solution solve(const Collection &collection, const Bags &bags, Method method, const Membership &start,
               Progress &progress)
{
    if (method == Method::CoClustering)
        return coCluster(collection, bags, start, progress);
    std::vector<double> ratios = logRatios(collection, bags, start, progress);
    return method == Method::Ratio ? solveWith(bags, std::move(ratios), progress)
                                   : fitTopicAndBackground(bags, ratios, progress);
}

} // namespace

QStringList methodNames()
{
    return {"topic-background", "co-clustering", "ratio"};
}

Clustering Clustering::of(const Collection &collection, const ClusteringSettings &settings,
                          Progress &progress)
{
    if (settings.number < 1 || settings.number > ClusteringSettings::MaxNumber)
        throw Failure(Tr::tr("Topics are numbered from 1 to %1.").arg(ClusteringSettings::MaxNumber));
    if (collection.length == 0)
        throw Failure(Tr::tr("The collection has no words."));
    progress.beginStage(Tr::tr("Looking for the core"));
    const Bags bags(collection, progress);
    Membership remaining = startingMembers(collection, settings.towards);
    Solution solution;
    for (int number = 1; number <= settings.number; ++number) {
        if (std::ranges::max(remaining) == 0)
            throw Failure(Tr::tr("No document is left for topic number %1.").arg(number));
        solution = solve(collection, bags, settings.method, remaining, progress);
        // The ratio is the baseline, which takes the collection as it comes.
        if (settings.method != Method::Ratio && settings.towards.trimmed().isEmpty()) {
            Membership found(remaining.size());
            std::ranges::transform(remaining, solution.members, found.begin(), std::multiplies());
            solution = solve(collection, bags, settings.method,
                             largestGroup(collection, bags, found, progress), progress);
        }
        for (std::size_t document = 0; document < remaining.size(); ++document)
            remaining[document] *= double(solution.members[document] <= 0.5);
    }

    Clustering clustering{.scores = settings.isPerWord ? perWord(bags, solution.sums) : solution.sums,
                          .suggestedCore = std::size_t(std::ranges::count_if(
                              solution.members, [](double member) { return member > 0.5; })),
                          .weights = std::move(solution.weights)};
    clustering.order = greatestFirst(clustering.scores);
    for (std::uint32_t word = 0; word < clustering.weights.size(); ++word)
        clustering.isTopical.push_back(clustering.weights[word] > std::numbers::ln2 &&
                                       collection.ratio(word) > 2);
    return clustering;
}

Column Clustering::topicalWords(std::span<const Collection::WordCount> counts, std::size_t most) const
{
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (const auto &[word, count] : counts) {
        if (count > 0 && isTopical[word])
            ranked.emplace_back(-double(count) * weights[word], word);
    }
    most = std::min(most, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + std::ptrdiff_t(most));
    Column words(most);
    std::ranges::transform(std::span(ranked).first(most), words.begin(),
                           &std::pair<double, std::uint32_t>::second);
    return words;
}

} // namespace semascope::topicality
