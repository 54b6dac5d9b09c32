#include "induction.h"

#include "blend.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

/// A missing edge is inferred only where the default model is this sure.
constexpr float LeastInferredConfidence = 0.7F;
constexpr float HeadWordConfidence = 0.85F;
/// How many of a term's commonest parents and children lead to candidates.
constexpr std::size_t Breadth = 3;
/// A term mentioned less often tells too little of itself for a parent to be inferred.
constexpr double LeastMentions = 4;

/// The few edges at one end of each term that have the greatest counts.
class CommonestNeighbours
{
public:
    CommonestNeighbours(const IsaGraph &graph, TermId IsaEdge::*own, TermId IsaEdge::*other)
        : m_neighbours(graph.termCount())
    {
        for (const IsaEdge &edge : graph.edges()) {
            Best &best = m_neighbours[edge.*own];
            std::pair next(edge.count, edge.*other);
            for (auto &held : best) {
                if (next.first > held.first)
                    std::swap(next, held);
            }
        }
    }

    void appendTo(std::vector<TermId> &terms, TermId term) const
    {
        for (const auto &[count, neighbour] : m_neighbours[term]) {
            if (count > 0)
                terms.push_back(neighbour);
        }
    }

private:
    using Best = std::array<std::pair<float, TermId>, Breadth>;

    std::vector<Best> m_neighbours;
};

/// The parents of a term's parents and of its siblings.
class MissingParents
{
public:
    explicit MissingParents(const IsaGraph &graph)
        : m_graph(graph), m_up(graph, &IsaEdge::child, &IsaEdge::parent),
          m_down(graph, &IsaEdge::parent, &IsaEdge::child)
    {
    }

    std::optional<Link> best(TermId child, const BlendedParents &blend) const
    {
        std::vector<TermId> parents;
        m_up.appendTo(parents, child);
        std::vector<TermId> relatives = parents;
        for (const TermId parent : parents)
            m_down.appendTo(relatives, parent);
        std::vector<TermId> candidates;
        for (const TermId relative : relatives)
            m_up.appendTo(candidates, relative);
        std::ranges::sort(candidates);
        candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());

        std::optional<Link> found;
        for (const TermId parent : candidates) {
            if (parent == child || m_graph.count(child, parent) > 0 || m_graph.count(parent, child) > 0)
                continue;
            if (const auto score = float(blend.score(parent));
                score > (found ? found->confidence : LeastInferredConfidence))
                found = {child, parent, 0, score};
        }
        return found;
    }

private:
    const IsaGraph &m_graph;
    CommonestNeighbours m_up;
    CommonestNeighbours m_down;
};

/// The longest shortening of a phrase that is a term too.
template <typename IsWanted>
TermId headTermOf(const Lexicon &terms, TermId phrase, IsWanted isWanted)
{
    for (std::string_view name = withoutSense(terms[phrase]); !(name = shorterPhrase(name)).empty();) {
        if (const std::optional<TermId> head = terms.find(name); head && isWanted(*head))
            return *head;
    }
    return NoTerm;
}

Link extractedLink(const IsaGraph &graph, const IsaEdge &edge, const std::optional<BlendedParents> &blend)
{
    const float reverse = graph.count(edge.parent, edge.child);
    // With no model to ask, confidence only tells a pair seen once from one seen often.
    Link link{edge.child, edge.parent, edge.count,
              blend ? float(blend->score(edge.parent)) : edge.count / (edge.count + reverse + 1)};
    if (reverse > edge.count)
        link.objection = Objection::Reversed;
    else if (blend && link.confidence < LeastConfidence)
        link.objection = Objection::LowScore;
    return link;
}

} // namespace

std::vector<Link> proposeLinks(const Source &source, Progress &progress)
{
    const IsaGraph &graph = source.graph();
    std::vector<Link> links;
    if (!source.isNoisy) {
        for (const IsaEdge &edge : graph.edges())
            links.push_back({edge.child, edge.parent, edge.count});
        return links;
    }

    const MissingParents missing(graph);
    for (TermId child = 0; child < graph.termCount(); ++child) {
        progress.report(child, graph.termCount());
        std::optional<BlendedParents> blend;
        if (source.models.has(Model::Blend))
            blend.emplace(source.models.loaded(), child);
        for (const IsaEdge &edge : graph.edgesUp(child))
            links.push_back(extractedLink(graph, edge, blend));

        // A phrase that names a class is a kind of its head. One that is only named, like "sea lion" or
        // "New York", need not be.
        const TermId head = graph.countAsParent(child) > graph.countAsChild(child)
                                ? headTermOf(graph.terms(), child, [](TermId) { return true; })
                                : NoTerm;
        if (head != NoTerm && graph.count(child, head) == 0)
            links.push_back({child, head, 0, HeadWordConfidence});
        if (blend && graph.countAsChild(child) >= LeastMentions) {
            if (const std::optional<Link> link = missing.best(child, *blend); link && link->parent != head)
                links.push_back(*link);
        }
    }
    return links;
}

std::vector<Link> proposeLinksAmong(const Source &source, const Lexicon &terms,
                                    const std::vector<TermId> &members, Progress &progress)
{
    const IsaGraph &graph = source.graph();
    const QSet<TermId> isMember(members.begin(), members.end());
    std::vector<TermId> classes;
    std::ranges::copy_if(members, std::back_inserter(classes), [&](TermId term) {
        return term < graph.termCount() && graph.countAsParent(term) >= LeastMentions;
    });
    if (!source.models.has(Model::Blend) || members.size() > MaxTermsForAllPairs)
        classes.clear();

    std::vector<Link> links;
    for (const TermId child : members) {
        progress.throwIfCancelled();
        const TermId head = headTermOf(terms, child, [&](TermId term) { return isMember.contains(term); });
        if (head != NoTerm) {
            links.push_back({child, head, 0, 1});
            continue;
        }
        const TermId known =
            child < graph.termCount()
                ? child
                : headTermOf(terms, child, [&](TermId term) { return term < graph.termCount(); });
        if (known == NoTerm || classes.empty())
            continue;
        const BlendedParents blend(source.models.loaded(), known);
        Link best{child, NoTerm, 0, LeastConfidence};
        for (const TermId parent : classes) {
            if (const auto score = float(blend.score(parent)); score > best.confidence && parent != child)
                best = {child, parent, 0, score};
        }
        if (best.parent != NoTerm)
            links.push_back(best);
    }
    return links;
}

} // namespace semascope::taxonomy
