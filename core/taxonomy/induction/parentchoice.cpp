#include "induction.h"

#include "cycles.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace semascope::taxonomy {
namespace {

/// A narrower parent is preferred to the commonest if it has this share of that one's support,
constexpr double NarrowerShare = 0.08;
/// and if "the narrower is a kind of the broader" has this share of the narrower's best support.
constexpr double NestingShare = 0.3;
/// A class is left a root unless the text gives it a parent this often, for each time that it is one.
constexpr double LeastUpwardShare = 0.02;
/// A parent must be given as one at least this often, for each time that its child is.
constexpr double LeastBreadthRatio = 0.3;

class ParentChooser
{
public:
    ParentChooser(const Lexicon &terms, std::vector<Link> &links, bool isNoisy, bool isLimited)
        : m_terms(terms), m_links(links), m_isNoisy(isNoisy), m_isLimited(isLimited),
          m_up(terms.size(), links.size(),
               [&](std::uint32_t index) { return links[index].isKept() ? links[index].child : NoTerm; }),
          m_breadth(terms.size()), m_bestSupport(terms.size()), m_parents(terms.size(), NoTerm),
          m_trees(terms.size()), m_firmParents(terms.size()), m_visited(terms.size())
    {
        std::iota(m_trees.begin(), m_trees.end(), 0);
        for (const Link &link : links) {
            if (link.isKept()) {
                m_breadth[link.parent] += link.count;
                m_bestSupport[link.child] = std::max(m_bestSupport[link.child], support(link));
            }
        }
    }

    std::vector<TermId> run(const QHash<TermId, TermId> &chosenParents)
    {
        // The user's word comes first, so that it is never what a cycle is blamed on.
        for (Link &link : m_links) {
            if (link.isKept() && chosenParents.value(link.child, NoTerm) == link.parent)
                place(link);
        }
        for (Link &link : m_links) {
            if (link.isKept() && link.isAccepted && !makeFirm(link))
                link.objection = Objection::Cycle;
        }

        std::vector<std::pair<double, std::uint32_t>> order;
        for (TermId child = 0; child < m_terms.size(); ++child) {
            const Link *favourite = favouriteOf(child);
            for (const std::uint32_t index : m_up[child]) {
                const Link &link = m_links[index];
                if (canPlace(link))
                    order.emplace_back(&link == favourite ? -m_bestSupport[child] : 1 / (1 + support(link)),
                                       index);
            }
        }
        std::ranges::sort(order);
        for (const auto &[rank, index] : order) {
            if (m_parents[m_links[index].child] == NoTerm && m_links[index].isKept())
                place(m_links[index]);
        }
        breakOtherCycles();
        return std::move(m_parents);
    }

private:
    double support(const Link &link) const
    {
        if (link.count > 0)
            return double(link.count) * link.confidence;
        return link.confidence * (isHeadLink(link) ? 1.5 : 0.5);
    }

    bool isHeadLink(const Link &link) const { return isHeadedBy(m_terms[link.child], m_terms[link.parent]); }

    /// Text also says that animals are a problem and food an issue. A tree is better without such tops.
    bool canPlace(const Link &link) const
    {
        const double breadth = m_breadth[link.child];
        return !m_isNoisy || link.isAccepted || isHeadLink(link) || (m_isLimited && link.count == 0) ||
               ((m_isLimited || support(link) >= LeastUpwardShare * breadth) &&
                m_breadth[link.parent] >= LeastBreadthRatio * breadth);
    }

    bool nests(TermId narrower, TermId broader) const
    {
        const std::span<const std::uint32_t> up = m_up[narrower];
        const auto found = std::ranges::lower_bound(
            up, broader, {}, [this](std::uint32_t index) { return m_links[index].parent; });
        return found != up.end() && m_links[*found].parent == broader &&
               support(m_links[*found]) >= NestingShare * m_bestSupport[narrower];
    }

    /// The best supported parent, or the narrowest well supported kind of that: for "lion", "cat" rather than
    /// "animal".
    const Link *favouriteOf(TermId child) const
    {
        std::vector<const Link *> options;
        for (const std::uint32_t index : m_up[child]) {
            const Link &link = m_links[index];
            if (m_isNoisy && isHeadLink(link) && (link.count == 0 || m_isLimited))
                return &link;
            if (canPlace(link) && support(link) >= NarrowerShare * m_bestSupport[child])
                options.push_back(&link);
        }
        std::ranges::stable_sort(options, std::greater(),
                                 [this](const Link *link) { return support(*link); });
        const Link *favourite = options.empty() ? nullptr : options.front();
        for (const Link *option : options) {
            // "Large animal" is narrower than "animal", but no better a place.
            const bool isMereVariant = m_isNoisy &&
                                       isHeadedBy(m_terms[option->parent], m_terms[favourite->parent]) &&
                                       2 * support(*option) < support(*favourite);
            if (nests(option->parent, favourite->parent) && !isMereVariant)
                favourite = option;
        }
        return favourite;
    }

    TermId treeOf(TermId term)
    {
        while (m_trees[term] != term)
            term = m_trees[term] = m_trees[m_trees[term]];
        return term;
    }

    bool firmlyReaches(TermId from, TermId to)
    {
        ++m_search;
        for (std::vector<TermId> pending{from}; !pending.empty();) {
            const TermId term = pending.back();
            pending.pop_back();
            if (term == to)
                return true;
            if (std::exchange(m_visited[term], m_search) != m_search)
                pending.insert(pending.end(), m_firmParents[term].begin(), m_firmParents[term].end());
        }
        return false;
    }

    /// Firm links are those of the tree and those accepted. Fails if this one would close a cycle of them.
    bool makeFirm(const Link &link)
    {
        if (std::ranges::count(m_firmParents[link.child], link.parent) > 0)
            return true;
        const TermId childTree = treeOf(link.child);
        const TermId parentTree = treeOf(link.parent);
        if (childTree == parentTree && firmlyReaches(link.parent, link.child))
            return false;
        m_trees[childTree] = parentTree;
        m_firmParents[link.child].push_back(link.parent);
        return true;
    }

    void place(Link &link)
    {
        if (makeFirm(link))
            m_parents[link.child] = link.parent;
        else
            link.objection = Objection::Cycle;
    }

    /// Each term after its firm parents, and otherwise the broadest first.
    std::vector<TermId> ranks(const IsaGraph &kept) const
    {
        std::vector<std::size_t> waiting(m_terms.size());
        std::priority_queue<std::pair<double, TermId>> ready;
        for (TermId term = 0; term < m_terms.size(); ++term) {
            waiting[term] = m_firmParents[term].size();
            if (waiting[term] == 0)
                ready.emplace(m_breadth[term], term);
        }
        std::vector<TermId> rankOf(m_terms.size());
        for (TermId rank = 0; !ready.empty(); ++rank) {
            const TermId parent = ready.top().second;
            ready.pop();
            rankOf[parent] = rank;
            for (const std::uint32_t edge : kept.edgesDown(parent)) {
                const TermId child = kept.edges()[edge].child;
                if (std::ranges::count(m_firmParents[child], parent) > 0 && --waiting[child] == 0)
                    ready.emplace(m_breadth[child], child);
            }
        }
        return rankOf;
    }

    void breakOtherCycles()
    {
        std::vector<IsaEdge> edges;
        for (const Link &link : m_links) {
            if (link.isKept())
                edges.push_back({link.child, link.parent, 1});
        }
        const IsaGraph kept(m_terms, std::move(edges));
        const std::vector<std::uint32_t> components = strongComponents(kept);
        const std::vector<TermId> rankOf = ranks(kept);
        for (Link &link : m_links) {
            if (link.isKept() && components[link.child] == components[link.parent] &&
                rankOf[link.child] < rankOf[link.parent])
                link.objection = Objection::Cycle;
        }
    }

    const Lexicon &m_terms;
    std::vector<Link> &m_links;
    bool m_isNoisy;
    bool m_isLimited;
    Grouping m_up;
    /// How often a term is given as a parent.
    std::vector<double> m_breadth;
    std::vector<double> m_bestSupport;
    std::vector<TermId> m_parents;
    /// Union-find over the firm links: only a link within one set can close a cycle.
    std::vector<TermId> m_trees;
    std::vector<QVarLengthArray<TermId, 2>> m_firmParents;
    std::vector<std::uint32_t> m_visited;
    std::uint32_t m_search = 0;
};

} // namespace

std::vector<TermId> chooseParents(const Lexicon &terms, std::vector<Link> &links,
                                  const QHash<TermId, TermId> &chosenParents, bool isNoisy, bool isLimited)
{
    return ParentChooser(terms, links, isNoisy, isLimited).run(chosenParents);
}

} // namespace semascope::taxonomy
