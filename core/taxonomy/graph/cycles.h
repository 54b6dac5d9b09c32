#pragma once

#include "isagraph.h"

namespace semascope::taxonomy {

/// For each term, the number of its strongly connected component. Every cycle lies within one.
std::vector<std::uint32_t> strongComponents(const IsaGraph &graph);

/// One of the graph's cycles, as in "a → b → a"; empty if it has none.
QString describeCycle(const IsaGraph &graph);

/// Finds short ways up through a graph, reusing its memory from one search to the next.
class PathFinder
{
public:
    explicit PathFinder(const IsaGraph &graph) : m_graph(graph), m_cameFrom(graph.termCount(), NoTerm) {}

    /// The terms of a shortest path, both ends included; empty if there is none.
    std::vector<TermId> shortest(TermId from, TermId to);

private:
    const IsaGraph &m_graph;
    std::vector<TermId> m_cameFrom;
};

} // namespace semascope::taxonomy
