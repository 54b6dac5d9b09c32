#include "isagraph.h"

#include "translate.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace {

void refuseTooManyEdges(std::size_t edges)
{
    if (edges >= MaxGraphEdges)
        throw Failure(Tr::tr("A graph can have at most %L1 edges.").arg(MaxGraphEdges));
}

} // namespace

IsaGraph::IsaGraph(Lexicon terms, std::vector<IsaEdge> edges)
    : m_terms(std::move(terms)), m_firstEdge(termCount() + 1), m_asChild(termCount()), m_asParent(termCount())
{
    const auto ends = [](const IsaEdge &edge) { return std::uint64_t(edge.child) << 32 | edge.parent; };
    if (!std::ranges::is_sorted(edges, {}, ends))
        std::ranges::sort(edges, {}, ends);
    m_edges.reserve(edges.size());
    for (const IsaEdge &edge : edges) {
        if (edge.child == edge.parent)
            continue;
        if (!m_edges.empty() && ends(m_edges.back()) == ends(edge)) {
            m_edges.back().count += edge.count;
        } else {
            m_edges.push_back(edge);
            ++m_firstEdge[edge.child + 1];
        }
        m_asChild[edge.child] += edge.count;
        m_asParent[edge.parent] += edge.count;
        m_total += edge.count;
    }
    std::partial_sum(m_firstEdge.begin(), m_firstEdge.end(), m_firstEdge.begin());
    m_byParent = {termCount(), m_edges.size(), [this](std::uint32_t edge) { return m_edges[edge].parent; }};
}

IsaGraph IsaGraph::load(BlobStore &blobs)
{
    Lexicon terms(StringList::fromBytes(blobs.read("terms")));
    std::vector<IsaEdge> edges = blobs.readArray<IsaEdge>("edges");
    requireIntact(std::ranges::all_of(edges, [&](const IsaEdge &edge) {
        return std::max(edge.child, edge.parent) < terms.size() && edge.count > 0 &&
               std::isfinite(edge.count);
    }));
    return {std::move(terms), std::move(edges)};
}

void IsaGraph::store(BlobStore &blobs) const
{
    blobs.append("terms", m_terms.strings().bytes());
    blobs.appendArray("edges", m_edges);
}

float IsaGraph::count(TermId child, TermId parent) const
{
    const std::span<const IsaEdge> up = edgesUp(child);
    const auto edge = std::ranges::lower_bound(up, parent, {}, &IsaEdge::parent);
    return edge != up.end() && edge->parent == parent ? edge->count : 0;
}

IsaGraph IsaGraph::transitiveClosure() const
{
    std::vector<IsaEdge> closure;
    std::vector<TermId> reachedFrom(termCount(), NoTerm);
    std::vector<TermId> pending;
    for (TermId term = 0; term < termCount(); ++term) {
        for (pending = {term}; !pending.empty();) {
            const TermId next = pending.back();
            pending.pop_back();
            for (const IsaEdge &edge : edgesUp(next)) {
                if (std::exchange(reachedFrom[edge.parent], term) != term) {
                    closure.push_back({term, edge.parent, 1});
                    pending.push_back(edge.parent);
                }
            }
        }
        refuseTooManyEdges(closure.size());
    }
    return {m_terms, std::move(closure)};
}

IsaGraph IsaGraph::below(TermId root) const
{
    GraphBuilder builder;
    builder.terms.intern(name(root));
    for (TermId next = 0; next < builder.terms.size(); ++next) {
        const TermId parent = find(builder.terms[next]);
        for (const std::uint32_t index : edgesDown(parent))
            builder.add(name(m_edges[index].child), name(parent), m_edges[index].count);
    }
    return builder.finish();
}

void GraphBuilder::add(std::string_view child, std::string_view parent, float count)
{
    refuseTooManyEdges(edges.size());
    edges.push_back({terms.intern(child), terms.intern(parent), count});
}

void GraphBuilder::add(const IsaGraph &graph)
{
    for (const IsaEdge &edge : graph.edges())
        add(graph.name(edge.child), graph.name(edge.parent), edge.count);
}

} // namespace semascope::taxonomy
