#include "bestparses.h"

#include <algorithm>
#include <functional>

namespace semascope::translation {

BestParses::BestParses(const ParseForest &forest, std::size_t wanted)
    : m_forest(forest), m_regrets(forest.regrets()), m_lists(forest.nodeCount())
{
    while (m_size < wanted && reach(forest.top(), m_size))
        ++m_size;
}

// A derivation's cost is the sum of its edges' regrets, so the best under any node costs 0 and needs no
// search.
bool BestParses::reach(std::uint32_t node, std::size_t rank)
{
    List &list = m_lists[node];
    if (list.found.empty() && !list.isExhausted) {
        for (std::uint32_t edge = m_forest.firstEdge(node); edge < m_forest.endEdge(node); ++edge)
            list.candidates.push_back({m_regrets[edge], edge});
        std::ranges::make_heap(list.candidates, std::greater());
    }
    while (list.found.size() <= rank && !list.isExhausted) {
        if (!list.found.empty())
            addSuccessors(list, list.found.back());
        list.isExhausted = list.candidates.empty();
        if (!list.isExhausted) {
            std::ranges::pop_heap(list.candidates, std::greater());
            list.found.push_back(list.candidates.back());
            list.candidates.pop_back();
        }
    }
    return rank < list.found.size();
}

void BestParses::addSuccessors(List &list, Derivation last)
{
    const ParseForest::Edge &edge = m_forest.edge(last.edge);
    // The first tail moves on only while the second is at its best, so that no pair of ranks is reached
    // twice.
    for (std::size_t tail = last.ranks[1] == 0 ? 0 : 1; tail < edge.tailCount; ++tail) {
        Derivation next = last;
        if (!reach(edge.tails[tail], ++next.ranks[tail]))
            continue;
        const std::vector<Derivation> &below = m_lists[edge.tails[tail]].found;
        next.cost += below[next.ranks[tail]].cost - below[last.ranks[tail]].cost;
        list.candidates.push_back(next);
        std::ranges::push_heap(list.candidates, std::greater());
    }
}

BestParses::Derivation BestParses::derivationAt(std::uint32_t node, std::size_t rank) const
{
    if (rank < m_lists[node].found.size())
        return m_lists[node].found[rank];
    const auto best = std::min_element(m_regrets.begin() + m_forest.firstEdge(node),
                                       m_regrets.begin() + m_forest.endEdge(node));
    return {0, std::uint32_t(best - m_regrets.begin())};
}

ParseForest::Edge BestParses::copyTails(const Derivation &derivation, ParseForest &copy, Copies *copies) const
{
    ParseForest::Edge edge = m_forest.edge(derivation.edge);
    for (std::size_t tail = 0; tail < edge.tailCount; ++tail) {
        const std::uint32_t node = edge.tails[tail];
        const std::uint64_t key = std::uint64_t(node) << 32 | derivation.ranks[tail];
        if (copies && copies->contains(key)) {
            edge.tails[tail] = copies->at(key);
            continue;
        }
        const ParseForest::Edge below = copyTails(derivationAt(node, derivation.ranks[tail]), copy, copies);
        edge.tails[tail] = copy.addNode(m_forest.node(node));
        copy.addEdge(below);
        if (copies)
            copies->emplace(key, edge.tails[tail]);
    }
    return edge;
}

ParseForest BestParses::tree(std::size_t rank) const
{
    ParseForest copy;
    const ParseForest::Edge edge = copyTails(derivationAt(m_forest.top(), rank), copy, nullptr);
    copy.addNode(m_forest.node(m_forest.top()));
    copy.addEdge(edge);
    return copy;
}

ParseForest BestParses::together() const
{
    ParseForest copy;
    Copies copies;
    std::vector<ParseForest::Edge> edges;
    edges.reserve(m_size);
    for (std::size_t rank = 0; rank < m_size; ++rank)
        edges.push_back(copyTails(derivationAt(m_forest.top(), rank), copy, &copies));
    copy.addNode(m_forest.node(m_forest.top()));
    for (const ParseForest::Edge &edge : edges)
        copy.addEdge(edge);
    return copy;
}

} // namespace semascope::translation
