#pragma once

#include "blobstore.h"
#include "grouping.h"
#include "lexicon.h"
#include "terms.h"

namespace semascope::taxonomy {

constexpr std::size_t MaxGraphEdges = 50'000'000;

/// "child is a parent", said so many times.
struct IsaEdge
{
    TermId child = 0;
    TermId parent = 0;
    float count = 0;
};

/// Terms, and counted is-a edges between them. It may hold cycles.
class IsaGraph
{
public:
    IsaGraph() = default;
    /// Repeated edges are added up, and those from a term to itself dropped.
    IsaGraph(Lexicon terms, std::vector<IsaEdge> edges);

    static IsaGraph load(BlobStore &blobs);
    void store(BlobStore &blobs) const;

    const Lexicon &terms() const { return m_terms; }
    TermId termCount() const { return m_terms.size(); }
    std::string_view name(TermId term) const { return m_terms[term]; }
    TermId find(std::string_view name) const { return m_terms.find(name).value_or(NoTerm); }

    /// Sorted by child, then by parent.
    const std::vector<IsaEdge> &edges() const { return m_edges; }
    std::span<const IsaEdge> edgesUp(TermId child) const
    {
        return {m_edges.data() + m_firstEdge[child], m_firstEdge[child + 1] - m_firstEdge[child]};
    }
    /// Indices into edges().
    std::span<const std::uint32_t> edgesDown(TermId parent) const { return m_byParent[parent]; }

    /// 0 if there is no such edge.
    float count(TermId child, TermId parent) const;
    double countAsChild(TermId term) const { return m_asChild[term]; }
    double countAsParent(TermId term) const { return m_asParent[term]; }
    double totalCount() const { return m_total; }

    /// Each term joined, with the count 1, to everything that can be reached from it.
    IsaGraph transitiveClosure() const;
    /// \a root and everything from which it can be reached.
    IsaGraph below(TermId root) const;

private:
    Lexicon m_terms;
    std::vector<IsaEdge> m_edges;
    std::vector<std::uint32_t> m_firstEdge;
    Grouping m_byParent;
    std::vector<double> m_asChild;
    std::vector<double> m_asParent;
    double m_total = 0;
};

/// Collects edges between terms that are already normalised.
struct GraphBuilder
{
    Lexicon terms;
    std::vector<IsaEdge> edges;

    void add(std::string_view child, std::string_view parent, float count = 1);
    void add(const IsaGraph &graph);
    IsaGraph finish() { return {std::move(terms), std::move(edges)}; }
};

} // namespace semascope::taxonomy
