#pragma once

#include "retriever.h"

namespace semascope::mapping {

/// N_k: by target row, the number of queries that have it among their k nearest.
using Occurrences = std::vector<std::uint32_t>;

Occurrences countOccurrences(const std::vector<Ranking> &rankings, std::size_t k, std::size_t targets);
/// What a perfect map would give: each query's gold vector is searched for, and left out of its own list.
/// Empty if no query has a gold answer.
Occurrences goldOccurrences(const Retriever &retriever, const std::vector<Query> &queries, std::size_t k,
                            Progress &progress);

struct Unevenness
{
    double skewness = 0;
    /// The share of all places in the lists that would have to change hands for every word to have as many.
    double robinHood = 0;
    std::uint32_t largest = 0;

    static Unevenness of(const Occurrences &counts);
};

/// A word is a hub if its N_k is above this: above what chance would give any word, and above that of 99% of
/// the words that the gold vectors reach.
std::uint32_t hubThreshold(const Occurrences &counts, const Occurrences &gold);

/// The rows with an N_k above \a threshold, the largest first.
Rows rowsAbove(const Occurrences &counts, std::uint32_t threshold);

/// Hubs are expected near the point to which a map shrinks its queries.
struct Centrality
{
    /// By target row, the cosine distance from the mean of the mapped queries.
    std::vector<float> distances;
    /// Spearman's, with N_k, over all the rows.
    double correlation = 0;

    static Centrality of(const SearchSpace &space, const std::vector<Query> &queries,
                         const Occurrences &counts);
};

} // namespace semascope::mapping
