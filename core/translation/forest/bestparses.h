#pragma once

#include "parseforest.h"

#include <unordered_map>

namespace semascope::translation {

/// The best trees of a forest in order, found lazily (Huang and Chiang 2005, algorithm 3).
class BestParses
{
public:
    BestParses(const ParseForest &forest, std::size_t wanted);

    /// Fewer than were wanted if the forest has no more.
    std::size_t size() const { return m_size; }
    /// How much more it costs than the best.
    float cost(std::size_t rank) const { return m_lists[m_forest.top()].found[rank].cost; }

    /// As a forest of one tree.
    ParseForest tree(std::size_t rank) const;
    /// A forest of exactly these trees, in which they share their identical subtrees.
    ParseForest together() const;

private:
    struct Derivation
    {
        float cost = 0;
        std::uint32_t edge = 0;
        /// Of the tails' derivations.
        std::array<std::uint32_t, 2> ranks{};

        auto operator<=>(const Derivation &) const = default;
    };

    struct List
    {
        std::vector<Derivation> found;
        /// A heap, least cost first.
        std::vector<Derivation> candidates;
        bool isExhausted = false;
    };

    /// The numbers of the subtrees that have been copied, by node and rank.
    using Copies = std::unordered_map<std::uint64_t, std::uint32_t>;

    /// Whether the node has a derivation of this rank.
    bool reach(std::uint32_t node, std::size_t rank);
    void addSuccessors(List &list, Derivation last);
    Derivation derivationAt(std::uint32_t node, std::size_t rank) const;
    ParseForest::Edge copyTails(const Derivation &derivation, ParseForest &copy, Copies *copies) const;

    const ParseForest &m_forest;
    std::vector<float> m_regrets;
    std::vector<List> m_lists;
    std::size_t m_size = 0;
};

} // namespace semascope::translation
