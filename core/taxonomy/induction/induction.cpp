#include "induction.h"

#include "storedtree.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

/// A term is under a root if this share of what it is said to be lies under that root.
constexpr double LeastShareUnderRoot = 0.25;
/// Of the link that ties a listed term to the root for want of a better parent.
constexpr float FallbackConfidence = 0.1F;

std::uint64_t endsOf(const Link &link)
{
    return std::uint64_t(link.child) << 32 | link.parent;
}

class Inducer
{
public:
    Inducer(const std::shared_ptr<const Source> &source, std::vector<Link> links, Edits edits)
        : m_source(*source), m_parts{source, std::move(edits), source->graph().terms(), std::move(links)}
    {
    }

    Taxonomy run(const Limit &limit, Progress &progress)
    {
        applyRenamings();
        const TermId root = findRoot(limit);
        std::vector<TermId> listed;
        listed.reserve(limit.terms.size() + 1);
        for (const std::string &name : limit.terms)
            listed.push_back(m_parts.terms.intern(name));
        if (!listed.empty())
            proposeAmong(listed, root, progress);
        applyVerdicts();
        progress.throwIfCancelled();

        if (!listed.empty())
            keepOnly(listed);
        else if (root != NoTerm)
            keepOnly(termsUnder(root));
        else
            keepAll();
        if (limit.text)
            keepTermsOf(limit.text->graph(), root);
        std::erase_if(m_parts.links, [&](const Link &link) {
            return !m_parts.isMember[link.child] || !m_parts.isMember[link.parent] || link.child == root;
        });

        QHash<TermId, TermId> chosen;
        for (const auto &[child, parent] : m_parts.edits.parents.asKeyValueRange())
            chosen.insert(find(child), find(parent));
        m_parts.parents = chooseParents(m_parts.terms, m_parts.links, chosen, m_source.isNoisy,
                                        root != NoTerm || !listed.empty());
        if (root != NoTerm)
            gatherUnder(root);
        return Taxonomy(std::move(m_parts));
    }

private:
    TermId find(const QString &name) const { return m_parts.terms.find(name.toStdString()).value_or(NoTerm); }
    TermId intern(const QString &name) { return m_parts.terms.intern(name.toStdString()); }

    TermId findRoot(const Limit &limit)
    {
        if (limit.root.empty())
            return NoTerm;
        const std::vector<TermId> senses = m_source.termsOf(limit.root);
        if (!senses.empty())
            return intern(m_parts.edits.renamed({toQString(m_parts.terms[senses.front()]), {}}).first);
        if (limit.terms.empty() && !m_parts.terms.find(limit.root))
            throw Failure(
                Tr::tr("“%1” cannot be the root, since it is not a term.").arg(toQString(limit.root)));
        return m_parts.terms.intern(limit.root);
    }

    void applyRenamings()
    {
        std::vector<bool> isNamed(m_parts.terms.size());
        for (const Edits::Renaming &renaming : std::as_const(m_parts.edits.renamings)) {
            for (const TermId term : {find(renaming.from), find(renaming.to)}) {
                if (term != NoTerm)
                    isNamed[term] = true;
            }
        }
        for (Link &link : m_parts.links) {
            if (!isNamed[link.child] && !isNamed[link.parent])
                continue;
            const std::pair origin(link.child, link.parent);
            const auto [child, parent] = m_parts.edits.renamed(
                {toQString(m_parts.terms[link.child]), toQString(m_parts.terms[link.parent])});
            link.child = intern(child);
            link.parent = intern(parent);
            m_parts.origins.insert({link.child, link.parent}, origin);
        }
        mergeRepeats();
    }

    /// Sorts the links too.
    void mergeRepeats()
    {
        std::vector<Link> &links = m_parts.links;
        std::erase_if(links, [](const Link &link) { return link.child == link.parent; });
        if (!std::ranges::is_sorted(links, {}, endsOf))
            std::ranges::stable_sort(links, {}, endsOf);
        std::size_t size = 0;
        for (const Link link : links) {
            if (size == 0 || endsOf(links[size - 1]) != endsOf(link)) {
                links[size++] = link;
                continue;
            }
            Link &merged = links[size - 1];
            merged.count += link.count;
            if (link.confidence > merged.confidence) {
                merged.confidence = link.confidence;
                merged.objection = link.objection;
            }
        }
        links.resize(size);
    }

    void proposeAmong(std::vector<TermId> &listed, TermId root, Progress &progress)
    {
        if (root != NoTerm)
            listed.push_back(root);
        if (m_source.isNoisy)
            std::ranges::copy(proposeLinksAmong(m_source, m_parts.terms, listed, progress),
                              std::back_inserter(m_parts.links));
        mergeRepeats();
    }

    void applyVerdicts()
    {
        std::vector<Link> added;
        const auto judged = [](Link link, Verdict verdict) {
            link.isAccepted = verdict == Verdict::Right;
            link.objection = link.isAccepted ? Objection::None : Objection::User;
            return link;
        };
        for (const auto &[pair, verdict] : m_parts.edits.verdicts.asKeyValueRange()) {
            // An edge between two strangers was added to some other taxonomy.
            if (verdict == Verdict::Right && (find(pair.first) != NoTerm || find(pair.second) != NoTerm)) {
                intern(pair.first);
                intern(pair.second);
            }
        }
        for (const auto &[pair, verdict] : m_parts.edits.verdicts.asKeyValueRange()) {
            const Link wanted{.child = find(pair.first), .parent = find(pair.second), .isAdded = true};
            if (wanted.child == NoTerm || wanted.parent == NoTerm)
                continue;
            const auto link = std::ranges::lower_bound(m_parts.links, endsOf(wanted), {}, endsOf);
            if (link != m_parts.links.end() && endsOf(*link) == endsOf(wanted))
                *link = judged(*link, verdict);
            else if (verdict == Verdict::Right)
                added.push_back(judged(wanted, verdict));
            else
                m_refused.insert(endsOf(wanted));
        }
        addLinks(added);
    }

    void addLinks(std::vector<Link> added)
    {
        std::vector<Link> &links = m_parts.links;
        std::ranges::sort(added, {}, endsOf);
        std::ranges::inplace_merge(links, links.insert(links.end(), added.begin(), added.end()), {}, endsOf);
    }

    /// Following every edge down would soon reach everything, so a term must be mainly under the root.
    std::vector<TermId> termsUnder(TermId root) const
    {
        const std::vector<Link> &links = m_parts.links;
        const Grouping down(m_parts.terms.size(), links.size(), [&](std::uint32_t index) {
            return links[index].isKept() ? links[index].parent : NoTerm;
        });
        std::vector<double> missing(m_parts.terms.size());
        const auto weightOf = [](const Link &link) { return link.count > 0 ? link.count : link.confidence; };
        for (const Link &link : links)
            missing[link.child] += link.isKept() ? LeastShareUnderRoot * weightOf(link) : 0;

        std::vector<TermId> members{root};
        std::vector<bool> isMember(m_parts.terms.size());
        isMember[root] = true;
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const std::uint32_t index : down[members[next]]) {
                const Link &link = links[index];
                missing[link.child] -= weightOf(link);
                if (!isMember[link.child] && (!m_source.isNoisy || link.isAccepted ||
                                              (missing[link.child] <= 0 && couldBeUnder(link, root)))) {
                    isMember[link.child] = true;
                    members.push_back(link.child);
                }
            }
        }
        return members;
    }

    bool couldBeUnder(const Link &link, TermId root) const
    {
        const IsaGraph &graph = m_source.graph();
        if (link.parent == root || std::max(link.child, root) >= graph.termCount())
            return true;
        if (graph.countAsParent(link.child) > graph.countAsParent(root))
            return false;
        return !m_source.models.has(Model::Blend) || graph.countAsChild(link.child) == 0 ||
               m_source.models.loaded().score(Model::Blend, link.child, root) >= LeastConfidence / 2;
    }

    void keepOnly(const std::vector<TermId> &members)
    {
        m_parts.isMember.resize(m_parts.terms.size());
        for (const TermId term : members)
            m_parts.isMember[term] = true;
    }

    void keepAll()
    {
        m_parts.isMember.resize(m_parts.terms.size());
        for (const Link &link : m_parts.links)
            m_parts.isMember[link.child] = m_parts.isMember[link.parent] = true;
    }

    void keepTermsOf(const IsaGraph &text, TermId root)
    {
        for (TermId term = 0; term < m_source.graph().termCount(); ++term) {
            if (term != root && text.find(withoutSense(m_parts.terms[term])) == NoTerm)
                m_parts.isMember[term] = false;
        }
    }

    /// The user has said that all these terms are under the root, so those left without a parent go there.
    void gatherUnder(TermId root)
    {
        std::vector<Link> added;
        for (TermId term = 0; term < m_parts.terms.size(); ++term) {
            const Link wanted{term, root, 0, FallbackConfidence};
            if (!m_parts.isMember[term] || term == root || m_parts.parents[term] != NoTerm ||
                m_refused.contains(endsOf(wanted)))
                continue;
            const auto link = std::ranges::lower_bound(m_parts.links, endsOf(wanted), {}, endsOf);
            if (link == m_parts.links.end() || endsOf(*link) != endsOf(wanted))
                added.push_back(wanted);
            else if (link->objection == Objection::User)
                continue;
            else
                link->objection = Objection::None;
            m_parts.parents[term] = root;
        }
        addLinks(added);
    }

    const Source &m_source;
    Taxonomy::Parts m_parts;
    /// Rejected by the user, and not among the links.
    QSet<std::uint64_t> m_refused;
};

} // namespace

Taxonomy induce(const std::shared_ptr<const Source> &source, std::vector<Link> links, Edits edits,
                const Limit &limit, Progress &progress)
{
    return Inducer(source, std::move(links), std::move(edits)).run(limit, progress);
}

std::shared_ptr<const Taxonomy> openTaxonomy(Workspace &workspace, const TaxonomyChoice &choice,
                                             Progress &progress)
{
    const std::shared_ptr<const Source> source = openSource(workspace, choice.source, choice.scope, progress);
    Limit limit{normalisedTerm(choice.root)};
    for (const QString &term : choice.terms) {
        if (std::string name = normalisedTerm(term); !name.empty())
            limit.terms.push_back(std::move(name));
    }
    if (!choice.scope.isEmpty() && !source->isText() && source->evidenceNames().contains(TextSourceName))
        limit.text = openSource(workspace, TextSourceName, choice.scope, progress);

    Edits edits = Edits::read(workspace);
    const std::size_t version = qHashMulti(edits.fingerprint, source->version, choice.root, choice.terms,
                                           limit.text ? limit.text->version : 0);
    const bool isAsTrained = edits.renamings.isEmpty() && edits.verdicts.isEmpty() &&
                             edits.parents.isEmpty() && limit.root.empty() && limit.terms.empty() &&
                             !limit.text;
    const QString &name = source->resource.name;
    return workspace.cached(0, "taxonomy/induced/" + name, qint64(version), [&] {
        if (auto tree = isAsTrained ? StoredTree::load(workspace, *source) : std::nullopt)
            return std::move(*tree).toTaxonomy(source, std::move(edits));
        const auto links = workspace.cached(0, "taxonomy/links/" + name, source->version, [&] {
            if (const std::optional<StoredTree> tree = StoredTree::load(workspace, *source))
                return tree->proposals();
            progress.beginStage(Tr::tr("Judging the edges"));
            return proposeLinks(*source, progress);
        });
        return induce(source, *links, std::move(edits), limit, progress);
    });
}

} // namespace semascope::taxonomy
