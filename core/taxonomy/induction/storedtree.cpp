#include "storedtree.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace {

constexpr std::string_view StoredLinksBlob = "tree.links";

struct StoredLink
{
    TermId child;
    TermId parent;
    float count;
    float confidence;
    std::uint16_t objection;
    std::uint16_t isInTree;
};

/// Takes away terms that nothing is under, until all are gone or a cycle is left.
bool keptLinksHaveNoCycle(const std::vector<Link> &links, TermId terms)
{
    const Grouping up(terms, links.size(), [&](std::uint32_t index) {
        return links[index].isKept() ? links[index].child : NoTerm;
    });
    std::vector<std::uint32_t> below(terms);
    for (const Link &link : links)
        below[link.parent] += link.isKept() ? 1 : 0;
    std::vector<TermId> gone;
    for (TermId term = 0; term < terms; ++term) {
        if (below[term] == 0)
            gone.push_back(term);
    }
    for (std::size_t next = 0; next < gone.size(); ++next) {
        for (const std::uint32_t index : up[gone[next]]) {
            if (--below[links[index].parent] == 0)
                gone.push_back(links[index].parent);
        }
    }
    return gone.size() == terms;
}

} // namespace

void StoredTree::store(BlobStore &blobs, const Taxonomy &unedited)
{
    std::vector<StoredLink> stored;
    stored.reserve(unedited.links().size());
    for (const Link &link : unedited.links())
        stored.push_back({link.child, link.parent, link.count, link.confidence, std::uint16_t(link.objection),
                          std::uint16_t(unedited.isInTree(link))});
    blobs.appendArray(StoredLinksBlob, stored);
}

std::optional<StoredTree> StoredTree::load(Workspace &workspace, const Source &source)
{
    const auto stored = BlobStore(workspace, source.resource.id).readArray<StoredLink>(StoredLinksBlob);
    if (stored.empty())
        return std::nullopt;
    const TermId terms = source.graph().termCount();
    StoredTree tree{{}, std::vector<TermId>(terms, NoTerm)};
    tree.links.reserve(stored.size());
    for (const StoredLink &link : stored) {
        requireIntact(std::max(link.child, link.parent) < terms && link.count >= 0 &&
                      std::isfinite(link.count) && link.confidence >= 0 && link.confidence <= 1 &&
                      link.objection <= std::uint16_t(Objection::Cycle) &&
                      (link.isInTree == 0 || Objection(link.objection) == Objection::None));
        requireIntact(tree.links.empty() || std::pair(tree.links.back().child, tree.links.back().parent) <
                                                std::pair(link.child, link.parent));
        tree.links.push_back(
            {link.child, link.parent, link.count, link.confidence, Objection(link.objection)});
        if (link.isInTree != 0)
            tree.parents[link.child] = link.parent;
    }
    requireIntact(keptLinksHaveNoCycle(tree.links, terms));
    return tree;
}

std::vector<Link> StoredTree::proposals() const
{
    std::vector<Link> proposed = links;
    for (Link &link : proposed) {
        if (link.objection == Objection::Cycle)
            link.objection = Objection::None;
    }
    return proposed;
}

Taxonomy StoredTree::toTaxonomy(const std::shared_ptr<const Source> &source, Edits noEdits) &&
{
    std::vector<bool> isMember(parents.size());
    for (const Link &link : links)
        isMember[link.child] = isMember[link.parent] = true;
    return Taxonomy({source, std::move(noEdits), source->graph().terms(), std::move(links),
                     std::move(parents), std::move(isMember)});
}

} // namespace semascope::taxonomy
