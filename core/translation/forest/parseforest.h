#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <vector>

namespace semascope::translation {

/// Many phrase structure trees of one sentence, packed so that they share their parts. Nodes come after all
/// those below them, and the last is the top.
class ParseForest
{
public:
    struct Node
    {
        std::string_view label;
        /// The words from this one up to, and without, that one.
        std::uint16_t begin = 0;
        std::uint16_t end = 0;
    };

    /// One way of making a node. Without tails, it is the node's word.
    struct Edge
    {
        std::array<std::uint32_t, 2> tails{};
        std::uint8_t tailCount = 0;
        /// Which tail is the dependant, and in what relation; the other is the head.
        std::uint8_t dependant = 0;
        /// The negative log of its weight.
        float cost = 0;
        std::string_view relation;

        auto usedTails() const { return std::ranges::subrange(tails.begin(), tails.begin() + tailCount); }
    };

    /// The edges that follow, up to the next node, are this node's.
    std::uint32_t addNode(const Node &node);
    void addEdge(const Edge &edge);

    std::uint32_t nodeCount() const { return std::uint32_t(m_nodes.size()); }
    std::uint32_t edgeCount() const { return std::uint32_t(m_edges.size()); }
    std::uint32_t top() const { return nodeCount() - 1; }
    const Node &node(std::uint32_t number) const { return m_nodes[number]; }
    const Edge &edge(std::uint32_t number) const { return m_edges[number]; }
    std::uint32_t firstEdge(std::uint32_t node) const { return m_firstEdges[node]; }
    std::uint32_t endEdge(std::uint32_t node) const { return m_firstEdges[node + 1]; }

    /// By edge: how much more the best tree under it costs than the best under its node.
    std::vector<float> regrets() const;

    /// Keeps the edges whose best parse costs at most \a beam more than the best of all, each node's best
    /// first.
    ParseForest pruned(float beam) const;

    /// Inside and outside probabilities, divided through so that they can neither overflow nor vanish. A
    /// fragment's probability is its root's times the shares of its edges.
    struct Probabilities
    {
        /// That a parse has the node: outside × inside / inside of the top.
        std::vector<double> ofNodes;
        /// That a parse with the edge's node has the edge: weight × inside of the tails / inside of the node.
        std::vector<double> edgeShares;
    };

    Probabilities probabilities() const;

private:
    /// By node: how much more the best parse through it costs than the best of all.
    std::vector<float> margins(const std::vector<float> &regrets) const;

    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::vector<std::uint32_t> m_firstEdges{0};
};

} // namespace semascope::translation
