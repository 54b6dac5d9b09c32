#include "taxonomy.h"

#include "translate.h"
#include "unicode.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {

LinkStatus Link::status() const
{
    if (!isKept())
        return LinkStatus::Rejected;
    if (count > 0)
        return LinkStatus::Extracted;
    return isAdded ? LinkStatus::Added : LinkStatus::Inferred;
}

QString statusKey(LinkStatus status)
{
    return QStringList{"extracted", "inferred", "added", "rejected"}[int(status)];
}

QString statusTitle(LinkStatus status)
{
    return QStringList{Tr::tr("extracted"), Tr::tr("inferred"), Tr::tr("added"),
                       Tr::tr("rejected")}[int(status)];
}

Taxonomy::Taxonomy(Parts parts) : m_parts(std::move(parts))
{
    std::vector<TermId> roots;
    for (TermId term = 0; term < idCount(); ++term) {
        if (isTerm(term) && parent(term) == NoTerm)
            roots.push_back(term);
    }
    m_top = roots.size() == 1 ? roots.front() : idCount();
    if (roots.size() != 1) {
        m_parts.parents.push_back(NoTerm);
        for (const TermId root : roots)
            m_parts.parents[root] = m_top;
    }

    m_firstLink.resize(idCount() + 1);
    for (const Link &link : links())
        ++m_firstLink[link.child + 1];
    std::partial_sum(m_firstLink.begin(), m_firstLink.end(), m_firstLink.begin());
    m_linksByParent = {idCount(), links().size(),
                       [this](std::uint32_t index) { return links()[index].parent; }};
    m_children = {idCount(), idCount(), [this](TermId term) { return parent(term); }};
    measureTree();
}

void Taxonomy::measureTree()
{
    m_sizes.assign(idCount(), 1);
    m_depths.resize(idCount());
    m_ranks.resize(idCount());
    m_weights.resize(idCount());
    std::vector<TermId> order{m_top};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const TermId child : children(order[next])) {
            m_depths[child] = m_depths[order[next]] + 1;
            order.push_back(child);
        }
    }
    for (std::size_t index = order.size() - 1; index > 0; --index)
        m_sizes[parent(order[index])] += m_sizes[order[index]];

    for (const TermId term : order) {
        const Link *own = link(term, parent(term));
        // Text is full of phrases like "other large animal", which tell less than "bird" does.
        const bool isVariant = source().isNoisy && own && isHeadedBy(name(term), name(own->parent));
        m_weights[term] = std::sqrt(float(m_sizes[term]) * (own && !isVariant ? 1 + own->count : 1));
    }
    for (const TermId term : order) {
        std::ranges::sort(m_children.reorderable(term), [this](TermId first, TermId second) {
            return weight(first) != weight(second) ? weight(first) > weight(second)
                                                   : name(first) < name(second);
        });
        std::uint32_t rank = 0;
        for (const TermId child : children(term))
            m_ranks[child] = rank++;
    }
}

QString Taxonomy::title(TermId term) const
{
    return isTerm(term) ? toQString(name(term)) : Tr::tr("all terms");
}

QString Taxonomy::shortTitle(TermId term) const
{
    return source().glossary.definition(term).empty() ? title(term) : toQString(withoutSense(name(term)));
}

TermId Taxonomy::find(const QString &word) const
{
    const std::string wanted = normalisedTerm(word);
    const std::string renamed = edits().renamed({toQString(wanted), {}}).first.toStdString();
    std::vector<TermId> candidates = source().termsOf(wanted);
    candidates.insert(candidates.begin(), m_parts.terms.find(wanted).value_or(NoTerm));
    candidates.push_back(m_parts.terms.find(renamed).value_or(NoTerm));
    const auto found = std::ranges::find_if(candidates, [this](TermId term) { return isTerm(term); });
    return found == candidates.end() ? NoTerm : *found;
}

TermId Taxonomy::require(const QString &word) const
{
    const TermId term = find(word);
    if (term == NoTerm)
        throw Failure(Tr::tr("“%1” is not a term of “%2”.").arg(word, sourceTitle(source().resource.name)));
    return term;
}

QStringList Taxonomy::complete(const QString &prefix, int count) const
{
    const std::string start = normalisedTerm(prefix);
    std::vector<std::pair<float, std::string_view>> found;
    for (TermId term = 0; term < idCount(); ++term) {
        if (isTerm(term) && name(term).starts_with(start))
            found.emplace_back(withoutSense(name(term)) == start ? -1e9F - weight(term) : -weight(term),
                               name(term));
    }
    const Lexicon &synonyms = source().glossary.words();
    for (std::uint32_t word = 0; word < synonyms.size(); ++word) {
        if (synonyms[word].starts_with(start) && !m_parts.terms.find(synonyms[word]))
            found.emplace_back(0, synonyms[word]);
    }
    const auto end = found.begin() + std::min<std::ptrdiff_t>(count, std::ssize(found));
    std::partial_sort(found.begin(), end, found.end());
    QStringList names;
    std::transform(found.begin(), end, std::back_inserter(names),
                   [](const auto &entry) { return toQString(entry.second); });
    return names;
}

std::vector<TermId> Taxonomy::pathTo(TermId term) const
{
    std::vector<TermId> path(depth(term) + 1);
    for (; term != NoTerm; term = parent(term))
        path[depth(term)] = term;
    return path;
}

bool Taxonomy::isUnder(TermId term, TermId ancestor) const
{
    while (depth(term) > depth(ancestor))
        term = parent(term);
    return term == ancestor;
}

TermId Taxonomy::example() const
{
    constexpr TermId FitsOnePicture = 2000;
    constexpr TermId LeastExampleSize = 30;
    const TermId largestRoot = isTerm(m_top) || children(m_top).empty() ? m_top : children(m_top).front();
    if (2 * subtreeSize(largestRoot) > size() && subtreeSize(largestRoot) < FitsOnePicture)
        return largestRoot;
    // Anybody can judge the kinds of these.
    for (const char *familiar : {"animal", "food"}) {
        if (const TermId term = find(familiar); term != NoTerm && subtreeSize(term) >= LeastExampleSize)
            return term;
    }
    std::pair<double, TermId> richest{0, largestRoot};
    for (TermId term = 0; term < idCount(); ++term) {
        double richness = 0;
        for (const TermId child : children(term).first(std::min<std::size_t>(children(term).size(), 20)))
            richness += std::log1p(subtreeSize(child));
        if (isTerm(term) && richness > richest.first)
            richest = {richness, term};
    }
    return richest.second;
}

std::span<const Link> Taxonomy::linksUp(TermId child) const
{
    return std::span(links()).subspan(m_firstLink[child], m_firstLink[child + 1] - m_firstLink[child]);
}

std::vector<const Link *> Taxonomy::linksDown(TermId parent) const
{
    std::vector<const Link *> found;
    for (const std::uint32_t index : m_linksByParent[parent])
        found.push_back(&links()[index]);
    return found;
}

const Link *Taxonomy::link(TermId child, TermId parent) const
{
    if (child >= idCount())
        return nullptr;
    const std::span<const Link> up = linksUp(child);
    const auto found = std::ranges::lower_bound(up, parent, {}, &Link::parent);
    return found != up.end() && found->parent == parent ? &*found : nullptr;
}

QList<std::pair<TermId, TermId>> Taxonomy::originsOf(const Link &link) const
{
    const std::pair ends(link.child, link.parent);
    if (m_parts.origins.contains(ends))
        return m_parts.origins.values(ends);
    if (std::max(link.child, link.parent) >= source().graph().termCount())
        return {};
    return {ends};
}

QString Taxonomy::nameFor(const QString &word) const
{
    const TermId term = find(word);
    return term == NoTerm ? toQString(normalisedTerm(word)) : title(term);
}

QList<Label> Taxonomy::adding(const QString &hyponym, const QString &hypernym) const
{
    const TermId child = find(hyponym);
    const TermId parent = find(hypernym);
    if (child == NoTerm && parent == NoTerm)
        throw Failure(Tr::tr("At least one of the two must be a term already."));
    if (child != NoTerm && parent != NoTerm && child != parent && isUnder(parent, child))
        throw Failure(Tr::tr("That would close a cycle, since “%1” is under “%2”. Reject or move that first.")
                          .arg(title(parent), title(child)));
    return edits().judge({nameFor(hyponym), nameFor(hypernym)}, Verdict::Right);
}

QList<Label> Taxonomy::renaming(TermId term, const QString &newName) const
{
    const std::string wanted = normalisedTerm(newName);
    if (const TermId holder = m_parts.terms.find(wanted).value_or(NoTerm); holder != term && isTerm(holder))
        throw Failure(Tr::tr("“%1” is a term already. Merge the two to make them one.").arg(newName));
    return Edits::rename(title(term), toQString(wanted));
}

QList<Label> Taxonomy::moving(TermId term, const QString &newParent) const
{
    const TermId target = find(newParent);
    if (target != NoTerm && isUnder(target, term))
        throw Failure(
            Tr::tr("“%1” cannot go under “%2”, which is under it.").arg(title(term), title(target)));
    // A term that only goes further down is still a kind of its old parent.
    const bool leavesOld = isTerm(parent(term)) && target != NoTerm && !isUnder(target, parent(term));
    return edits().move({title(term), nameFor(newParent)}, leavesOld ? title(parent(term)) : QString());
}

IsaGraph Taxonomy::graphOf(const std::function<bool(const Link &)> &isWanted) const
{
    GraphBuilder builder;
    for (const Link &link : links()) {
        if (isWanted(link))
            builder.add(name(link.child), name(link.parent), std::max(link.count, 1.0F));
    }
    return builder.finish();
}

} // namespace semascope::taxonomy
