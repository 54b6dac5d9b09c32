#include "cycles.h"

#include "unicode.h"

#include <algorithm>

namespace semascope::taxonomy {

// Kosaraju's two passes, without recursion, since a chain may be a million terms long.
std::vector<std::uint32_t> strongComponents(const IsaGraph &graph)
{
    std::vector<TermId> finished;
    std::vector<bool> seen(graph.termCount());
    std::vector<std::pair<TermId, std::size_t>> stack;
    const auto enter = [&](TermId term) {
        if (!seen[term]) {
            seen[term] = true;
            stack.emplace_back(term, 0);
        }
    };
    for (TermId start = 0; start < graph.termCount(); ++start) {
        for (enter(start); !stack.empty();) {
            auto &[term, next] = stack.back();
            if (next < graph.edgesUp(term).size()) {
                enter(graph.edgesUp(term)[next++].parent);
            } else {
                finished.push_back(term);
                stack.pop_back();
            }
        }
    }

    std::vector<std::uint32_t> components(graph.termCount(), NoTerm);
    std::vector<TermId> pending;
    std::ranges::reverse(finished);
    for (const TermId start : finished) {
        for (pending = {start}; !pending.empty();) {
            const TermId term = pending.back();
            pending.pop_back();
            if (components[term] != NoTerm)
                continue;
            components[term] = start;
            for (const std::uint32_t edge : graph.edgesDown(term))
                pending.push_back(graph.edges()[edge].child);
        }
    }
    return components;
}

QString describeCycle(const IsaGraph &graph)
{
    constexpr qsizetype MaxNamed = 12;
    const std::vector<std::uint32_t> components = strongComponents(graph);
    const auto edge = std::ranges::find_if(graph.edges(), [&](const IsaEdge &candidate) {
        return components[candidate.child] == components[candidate.parent];
    });
    if (edge == graph.edges().end())
        return {};
    QStringList names{toQString(graph.name(edge->child))};
    for (const TermId term : PathFinder(graph).shortest(edge->parent, edge->child))
        names << toQString(graph.name(term));
    if (names.size() > MaxNamed)
        names = names.first(MaxNamed) << "…" << names.last();
    return names.join(" → ");
}

std::vector<TermId> PathFinder::shortest(TermId from, TermId to)
{
    std::vector<TermId> queue{from};
    m_cameFrom[from] = from;
    for (std::size_t next = 0; next < queue.size() && m_cameFrom[to] == NoTerm; ++next) {
        for (const IsaEdge &edge : m_graph.edgesUp(queue[next])) {
            if (m_cameFrom[edge.parent] == NoTerm) {
                m_cameFrom[edge.parent] = edge.child;
                queue.push_back(edge.parent);
            }
        }
    }
    std::vector<TermId> path;
    if (m_cameFrom[to] != NoTerm) {
        for (path = {to}; path.back() != from;)
            path.push_back(m_cameFrom[path.back()]);
        std::ranges::reverse(path);
    }
    for (const TermId term : queue)
        m_cameFrom[term] = NoTerm;
    return path;
}

} // namespace semascope::taxonomy
