#include "review.h"

#include "cycles.h"
#include "hypernymimporter.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

bool isUnjudged(const Link &link)
{
    return !link.isAccepted && link.objection != Objection::User;
}

/// The links that pass, those with the least \a key first.
Findings rankLinks(const Taxonomy &taxonomy, qint64 limit, const std::function<bool(const Link &)> &isWanted,
                   const std::function<double(const Link &)> &key,
                   const std::function<Finding(const Link &)> &describe)
{
    std::vector<std::pair<double, const Link *>> ranked;
    for (const Link &link : taxonomy.links()) {
        if (isUnjudged(link) && isWanted(link))
            ranked.emplace_back(key(link), &link);
    }
    const auto end = ranked.begin() + std::min(limit, qint64(ranked.size()));
    std::partial_sort(ranked.begin(), end, ranked.end());
    Findings findings{.total = std::ssize(ranked)};
    std::transform(ranked.begin(), end, std::back_inserter(findings.shown),
                   [&](const auto &entry) { return describe(*entry.second); });
    return findings;
}

Findings findCycles(const Taxonomy &taxonomy, qint64 limit, Progress &progress)
{
    const auto closesCycle = [](const Link &link) {
        return link.objection == Objection::Cycle || link.objection == Objection::Reversed;
    };
    const IsaGraph graph =
        taxonomy.graphOf([&](const Link &link) { return link.isKept() || closesCycle(link); });
    const std::vector<std::uint32_t> components = strongComponents(graph);
    const auto idOf = [&](TermId term) { return graph.find(taxonomy.name(term)); };
    PathFinder finder(graph);
    return rankLinks(
        taxonomy, limit,
        [&](const Link &link) {
            return closesCycle(link) && components[idOf(link.child)] == components[idOf(link.parent)];
        },
        [](const Link &link) { return -link.count; },
        [&](const Link &link) {
            progress.throwIfCancelled();
            QStringList names{taxonomy.title(link.child)};
            for (const TermId term : finder.shortest(idOf(link.parent), idOf(link.child)))
                names << toQString(graph.name(term));
            return Finding{taxonomy.pairOf(link), link.confidence, names.join(" → ")};
        });
}

/// Only terms that both sides know are compared, and any sense of a word will do.
Findings findDisagreements(const Taxonomy &taxonomy, const Source &gold, qint64 limit, Progress &progress)
{
    PathFinder finder(gold.graph());
    const auto sensesOf = [&](TermId term) { return gold.termsOf(withoutSense(taxonomy.name(term))); };
    const auto goldHolds = [&](const std::vector<TermId> &narrower, const std::vector<TermId> &broader) {
        return std::ranges::any_of(narrower, [&](TermId from) {
            return std::ranges::any_of(broader,
                                       [&](TermId to) { return !finder.shortest(from, to).empty(); });
        });
    };

    // By the weight of the narrower term, so that those that matter most come first.
    std::vector<std::pair<float, Finding>> all;
    const auto add = [&](TermId child, TermId parent, const QString &note) {
        const Link *link = taxonomy.link(child, parent);
        all.emplace_back(
            -taxonomy.weight(child),
            Finding{{taxonomy.title(child), taxonomy.title(parent)}, link ? link->confidence : 0, note});
    };
    for (const Link &link : taxonomy.links()) {
        progress.throwIfCancelled();
        if (!taxonomy.isInTree(link) || !isUnjudged(link))
            continue;
        const std::vector<TermId> narrower = sensesOf(link.child);
        const std::vector<TermId> broader = sensesOf(link.parent);
        if (!narrower.empty() && !broader.empty() && !goldHolds(narrower, broader))
            add(link.child, link.parent,
                goldHolds(broader, narrower) ? Tr::tr("reversed in gold") : Tr::tr("not in gold"));
    }
    for (const IsaEdge &edge : gold.graph().edges()) {
        progress.throwIfCancelled();
        const TermId child = taxonomy.find(toQString(gold.graph().name(edge.child)));
        const TermId parent = taxonomy.find(toQString(withoutSense(gold.graph().name(edge.parent))));
        if (child == NoTerm || parent == NoTerm || taxonomy.isUnder(child, parent))
            continue;
        const TermPair pair{taxonomy.title(child), taxonomy.title(parent)};
        const Link *link = taxonomy.link(child, parent);
        if (!(link && link->isKept()) && !taxonomy.edits().verdicts.contains(pair))
            add(child, parent, link ? Tr::tr("rejected here") : Tr::tr("only in gold"));
    }
    std::ranges::stable_sort(all, {}, &std::pair<float, Finding>::first);
    Findings findings{.total = std::ssize(all)};
    for (qint64 index = 0; index < std::min(limit, findings.total); ++index)
        findings.shown << all[std::size_t(index)].second;
    return findings;
}

/// The pair of stated links whose weaker one is the strongest.
struct StrongestChain
{
    std::vector<const Link *> links;
    float strength = 0;

    void consider(std::initializer_list<const Link *> chain)
    {
        float weakest = std::numeric_limits<float>::max();
        for (const Link *link : chain)
            weakest = std::min(weakest, link && link->isKept() ? link->count * link->confidence : 0);
        if (weakest > strength) {
            strength = weakest;
            links = chain;
        }
    }
};

} // namespace

QStringList reviewListKeys()
{
    return {"wrong", "missing", "cycles", "gold"};
}

Findings review(Workspace &workspace, const Taxonomy &taxonomy, ReviewList list, const QString &gold,
                qint64 limit, Progress &progress)
{
    const auto describe = [&](const Link &link) {
        return Finding{taxonomy.pairOf(link), link.confidence, statusTitle(link.status())};
    };
    switch (list) {
    case ReviewList::Wrong:
        return rankLinks(
            taxonomy, limit, [](const Link &link) { return link.count > 0 && link.confidence < 1; },
            [](const Link &link) { return link.confidence; }, describe);
    case ReviewList::Missing:
        return rankLinks(
            taxonomy, limit, [](const Link &link) { return link.status() == LinkStatus::Inferred; },
            [](const Link &link) { return -link.confidence; }, describe);
    case ReviewList::Cycles:
        return findCycles(taxonomy, limit, progress);
    default:
        return findDisagreements(taxonomy, *openGold(workspace, gold, progress), limit, progress);
    }
}

Table toTable(const Findings &findings)
{
    Table table{{"hyponym", "hypernym", "confidence", "note"}, {}};
    for (const Finding &finding : findings.shown)
        table.rows << QVariantList{finding.edge.first, finding.edge.second,
                                   std::round(finding.confidence * 1e4) / 1e4, finding.note};
    return table;
}

QString explain(const Link &link)
{
    switch (link.objection) {
    case Objection::User:
        return Tr::tr("Rejected by you.");
    case Objection::LowScore:
        return Tr::tr("Rejected: the rest of the evidence speaks against it.");
    case Objection::Reversed:
        return Tr::tr("Rejected: the reverse is said more often.");
    case Objection::Cycle:
        return Tr::tr("Rejected: it would close a cycle.");
    case Objection::None:
        break;
    }
    if (link.isAccepted)
        return link.isAdded ? Tr::tr("Added by you.") : Tr::tr("Accepted by you.");
    return link.count > 0 ? Tr::tr("Extracted.") : Tr::tr("Inferred: nothing states it.");
}

Support supportFor(const Taxonomy &taxonomy, const Link &link)
{
    const QString child = taxonomy.title(link.child);
    const QString parent = taxonomy.title(link.parent);
    if (isHeadedBy(taxonomy.name(link.child), taxonomy.name(link.parent)))
        return {Tr::tr("“%1” is the head of the phrase “%2”.").arg(parent, child)};

    StrongestChain best;
    for (const Link &first : taxonomy.linksUp(link.child))
        best.consider({&first, taxonomy.link(first.parent, link.parent)});
    if (!best.links.empty())
        return {Tr::tr("It follows by way of “%1”.").arg(taxonomy.title(best.links[0]->parent)), best.links};

    for (const Link *last : taxonomy.linksDown(link.parent)) {
        for (const Link &first : taxonomy.linksUp(link.child))
            best.consider({&first, taxonomy.link(last->child, first.parent), last});
    }
    if (!best.links.empty())
        return {Tr::tr("It holds for “%1”, which is of one kind with “%2”.")
                    .arg(taxonomy.title(best.links[1]->child), child),
                best.links};
    return {Tr::tr("No chain of edges leads there. It is the best place among the terms at hand.")};
}

std::vector<StoredMatch> sentencesFor(Workspace &workspace, const Scope &scope, const Taxonomy &taxonomy,
                                      const Link &link)
{
    const IsaGraph &graph = taxonomy.source().graph();
    std::vector<StoredMatch> matches;
    for (const auto &[child, parent] : taxonomy.originsOf(link))
        std::ranges::move(
            matchesOf(workspace, scope, withoutSense(graph.name(child)), withoutSense(graph.name(parent))),
            std::back_inserter(matches));
    return matches;
}

std::shared_ptr<const Source> openGold(Workspace &workspace, const QString &name, Progress &progress)
{
    const QList<Resource> tables = workspace.resources(HypernymsKind);
    const auto first = std::ranges::find_if(tables, isGold);
    if (name.isEmpty() && first == tables.end())
        throw Failure(Tr::tr("There is no gold taxonomy to compare with. Add WordNet, or a table as gold."));
    return openSource(workspace, name.isEmpty() ? first->name : name, {}, progress);
}

QList<std::pair<Model, double>> scoresOf(const Taxonomy &taxonomy, const TermPair &edge)
{
    const Source &source = taxonomy.source();
    std::string child = edge.first.toStdString();
    std::string parent = edge.second.toStdString();
    // The models know a renamed term by its first name.
    if (const Link *link = taxonomy.link(taxonomy.find(edge.first), taxonomy.find(edge.second))) {
        for (const auto &[from, to] : taxonomy.originsOf(*link)) {
            child = source.graph().name(from);
            parent = source.graph().name(to);
        }
    }
    QList<std::pair<Model, double>> scores;
    for (const Model model : source.models.available()) {
        const bool isOfCounts = model == Model::Count || model == Model::Ppmi;
        const std::optional<double> score = source.models.loaded().score(model, child, parent);
        if (score && (source.isNoisy || !isOfCounts))
            scores.emplace_back(model, *score);
    }
    return scores;
}

} // namespace semascope::taxonomy
