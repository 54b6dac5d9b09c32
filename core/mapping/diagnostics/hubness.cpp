#include "hubness.h"

#include "statistics.h"

#include <cmath>
#include <numeric>

namespace semascope::mapping {
namespace {

double meanCount(const Occurrences &counts)
{
    return counts.empty() ? 0 : std::accumulate(counts.begin(), counts.end(), 0.0) / double(counts.size());
}

/// The count that less than one of the words would exceed if the lists were drawn at random.
std::uint32_t chanceCeiling(const Occurrences &counts)
{
    const double mean = meanCount(counts);
    double above = 1;
    double logChance = -mean;
    for (std::uint32_t count = 0; mean > 0; ++count) {
        above -= std::exp(logChance);
        if (above * double(counts.size()) < 1)
            return count;
        logChance += std::log(mean / (count + 1));
    }
    return 0;
}

} // namespace

Occurrences countOccurrences(const std::vector<Ranking> &rankings, std::size_t k, std::size_t targets)
{
    Occurrences counts(targets);
    for (const Ranking &ranking : rankings) {
        for (const ScoredRow &answer : std::span(ranking).first(std::min(k, ranking.size())))
            ++counts[answer.row];
    }
    return counts;
}

Occurrences goldOccurrences(const Retriever &retriever, const std::vector<Query> &queries, std::size_t k,
                            Progress &progress)
{
    Rows golds;
    for (const Query &query : queries) {
        if (!query.gold.empty())
            golds.push_back(query.gold.front());
    }
    if (golds.empty())
        return {};
    const DenseMatrix &candidates = retriever.space().candidates();
    std::vector<Ranking> rankings =
        retriever.uncorrected(progress).search(selectRows(candidates, golds), golds, k + 1, progress);
    for (std::size_t index = 0; index < golds.size(); ++index)
        std::erase_if(rankings[index], [&](const ScoredRow &answer) { return answer.row == golds[index]; });
    return countOccurrences(rankings, k, candidates.rows());
}

Unevenness Unevenness::of(const Occurrences &counts)
{
    const double mean = meanCount(counts);
    double absolute = 0;
    double squares = 0;
    double cubes = 0;
    for (const std::uint32_t count : counts) {
        const double deviation = count - mean;
        absolute += std::abs(deviation);
        squares += deviation * deviation;
        cubes += deviation * deviation * deviation;
    }
    if (squares == 0)
        return {.largest = std::uint32_t(mean)};
    const auto size = double(counts.size());
    return {cubes / size / std::pow(squares / size, 1.5), absolute / (2 * mean * size),
            std::ranges::max(counts)};
}

std::uint32_t hubThreshold(const Occurrences &counts, const Occurrences &gold)
{
    Occurrences reached = gold;
    std::erase(reached, 0);
    std::ranges::sort(reached);
    return std::max(
        {chanceCeiling(counts), reached.empty() ? 0 : reached[(reached.size() - 1) * 99 / 100], 1U});
}

Rows rowsAbove(const Occurrences &counts, std::uint32_t threshold)
{
    Rows rows = firstRows(counts.size());
    std::erase_if(rows, [&](VectorRow row) { return counts[row] <= threshold; });
    std::ranges::stable_sort(rows, std::greater(), [&](VectorRow row) { return counts[row]; });
    return rows;
}

Centrality Centrality::of(const SearchSpace &space, const std::vector<Query> &queries,
                          const Occurrences &counts)
{
    const std::vector<float> centre = meanRow(space.mapped(sourcesOf(queries)));
    Centrality centrality;
    for (std::size_t row = 0; row < counts.size(); ++row)
        centrality.distances.push_back(1 - cosine(centre, space.candidates().row(row)));
    centrality.correlation =
        spearman(std::vector<double>(centrality.distances.begin(), centrality.distances.end()),
                 std::vector<double>(counts.begin(), counts.end()));
    return centrality;
}

} // namespace semascope::mapping
