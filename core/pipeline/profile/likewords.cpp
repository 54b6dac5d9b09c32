#include "likewords.h"

#include "edits.h"
#include "hypernymimporter.h"
#include "matchstore.h"
#include "pairstore.h"
#include "source.h"
#include "unicode.h"
#include "wordspaces.h"

#include <unordered_map>

namespace semascope::profile {
namespace {

using taxonomy::TermId;
/// Each with how surely the word belongs to it, from 0 to 1.
using WordClasses = std::unordered_map<TermId, float>;

/// The classes of words in one source, without the edges that the user has rejected.
class ClassFinder
{
public:
    ClassFinder(const taxonomy::Source &source, const taxonomy::Edits &edits)
        : m_source(source), m_edits(edits)
    {
    }

    WordClasses classesOf(const QString &word) const
    {
        constexpr std::size_t Senses = 3;
        const std::vector<TermId> senses = m_source.termsOf(word.toStdString());
        WordClasses classes;
        float sureness = 1;
        for (const TermId sense : std::span(senses).first(std::min(senses.size(), Senses))) {
            if (m_source.isNoisy)
                addCommonestParents(classes, sense);
            else
                addAncestors(classes, sense, sureness);
            sureness /= 2;
        }
        return classes;
    }

private:
    bool isRejected(const taxonomy::IsaEdge &edge) const
    {
        const taxonomy::IsaGraph &graph = m_source.graph();
        return !m_edits.verdicts.isEmpty() &&
               m_edits.verdicts.value(m_edits.renamed(
                   {toQString(graph.name(edge.child)), toQString(graph.name(edge.parent))})) ==
                   Verdict::Wrong;
    }

    void addAncestors(WordClasses &classes, TermId sense, float sureness) const
    {
        for (std::vector<TermId> open{sense}; !open.empty();) {
            const TermId term = open.back();
            open.pop_back();
            if (!classes.try_emplace(term, sureness).second)
                continue;
            for (const taxonomy::IsaEdge &edge : m_source.graph().edgesUp(term)) {
                if (!isRejected(edge))
                    open.push_back(edge.parent);
            }
        }
    }

    /// Counted edges lead everywhere within a few steps, so only the first is taken.
    void addCommonestParents(WordClasses &classes, TermId term) const
    {
        constexpr std::size_t Parents = 8;
        BestRows best(Parents);
        for (const taxonomy::IsaEdge &edge : m_source.graph().edgesUp(term)) {
            if (!isRejected(edge))
                best.offer(edge.parent, edge.count);
        }
        const Ranking parents = best.take();
        classes[term] = 1;
        for (const ScoredRow &parent : parents)
            classes[parent.row] = parents.front().score > 0 ? parent.score / parents.front().score : 1;
    }

    const taxonomy::Source &m_source;
    const taxonomy::Edits &m_edits;
};

/// Lists that somebody made come before counts, and the text comes last.
QStringList kinshipSources(Workspace &workspace, const Scope &scope)
{
    QList<Resource> tables = workspace.resources(taxonomy::HypernymsKind);
    std::ranges::stable_sort(tables, {}, taxonomy::hasCounts);
    QStringList names;
    for (const Resource &table : std::as_const(tables))
        names << table.name;
    if (taxonomy::hasMatches(workspace, scope))
        names << taxonomy::TextSourceName;
    return names;
}

/// By the information content of the narrowest shared class (Resnik 1995), in the first source that relates
/// the word to any candidate.
void addKinship(Workspace &workspace, const Scope &scope, const QString &word, const Candidates &candidates,
                QHash<qsizetype, LikeWord> &found, Progress &progress)
{
    struct Members
    {
        std::unordered_map<TermId, std::vector<std::pair<qsizetype, float>>> byClass;
        double known = 0;
    };

    const auto edits = taxonomy::Edits::read(workspace);
    for (const QString &name : kinshipSources(workspace, scope)) {
        const std::shared_ptr<const taxonomy::Source> source =
            taxonomy::openSource(workspace, name, {}, progress);
        const ClassFinder finder(*source, edits);
        const WordClasses own = finder.classesOf(word);
        if (own.empty())
            continue;
        const auto version = qint64(qHashMulti(edits.fingerprint, candidates.version, source->version));
        const auto members = workspace.cached(0, candidates.name + "/classes/" + name, version, [&] {
            Members all;
            for (qsizetype index = 0; index < candidates.words.size(); ++index) {
                progress.throwIfCancelled();
                const WordClasses classes = finder.classesOf(candidates.words[index]);
                all.known += classes.empty() ? 0 : 1;
                for (const auto &[term, sureness] : classes)
                    all.byClass[term].emplace_back(index, sureness);
            }
            return all;
        });

        // The narrowest first, so that a tie does not depend on the order of a hash table.
        std::vector<std::pair<std::size_t, TermId>> shared;
        for (const auto &[term, sureness] : own) {
            if (const auto list = members->byClass.find(term); list != members->byClass.end())
                shared.emplace_back(list->second.size(), term);
        }
        std::ranges::sort(shared);
        for (const auto &[size, term] : shared) {
            const auto information = float(1 - std::log(double(size)) / std::log(members->known + 1));
            const QString title = toQString(taxonomy::withoutSense(source->graph().name(term)));
            for (const auto &[index, sureness] : members->byClass.at(term)) {
                const float kinship = information * std::sqrt(sureness * own.at(term));
                if (LikeWord &like = found[index]; kinship > like.kinship) {
                    like.kinship = kinship;
                    like.sharedClass = title;
                }
            }
        }
        if (!found.isEmpty())
            return;
    }
}

/// The mean cosine in the spaces that have both. Returns whether any has the word.
bool addCosines(Workspace &workspace, const QString &word, const Candidates &candidates,
                QHash<qsizetype, LikeWord> &found)
{
    const std::vector<std::shared_ptr<const WordSpace>> spaces = WordSpace::knowing(workspace, word);
    std::vector<std::pair<float, float>> sums(candidates.words.size());
    for (const std::shared_ptr<const WordSpace> &space : spaces) {
        const auto version = qint64(qHashMulti(0, candidates.version, workspace.require(space->name()).id));
        const auto rows = workspace.cached(0, candidates.name + "/rows/" + space->name(), version, [&] {
            std::vector<std::pair<qsizetype, VectorRow>> known;
            for (qsizetype index = 0; index < candidates.words.size(); ++index) {
                if (const std::optional<VectorRow> row = space->find(candidates.words[index]))
                    known.emplace_back(index, *row);
            }
            return known;
        });
        const std::vector<float> direction = space->direction(*space->find(word));
        for (const auto &[index, row] : *rows) {
            sums[index].first += space->cosine(direction, row);
            ++sums[index].second;
        }
    }
    for (qsizetype index = 0; index < candidates.words.size(); ++index) {
        if (sums[index].first > 0)
            found[index].similarity = sums[index].first / sums[index].second;
    }
    return !spaces.empty();
}

/// Things that are listed together tend to be of a kind.
void addConjuncts(Workspace &workspace, const Scope &scope, const QString &word, const Candidates &candidates,
                  QHash<qsizetype, LikeWord> &found, Progress &progress)
{
    constexpr double MaxLogDice = 14;
    const preferences::WordCounts counts =
        preferences::ScopeCounts(workspace, scope, progress).of(word.toStdString());
    for (const preferences::Partner &partner :
         counts.partners[preferences::Role{preferences::Relation::NounAnd}.index()]) {
        const QString other = toQString(partner.word);
        const auto candidate = std::ranges::lower_bound(candidates.words, other);
        if (const double logDice = partner.association.logDice();
            logDice > 0 && candidate != candidates.words.end() && *candidate == other)
            found[candidate - candidates.words.begin()].similarity = float(logDice / MaxLogDice);
    }
}

} // namespace

std::vector<LikeWord> findLikeWords(Workspace &workspace, const Scope &scope, const QString &word,
                                    const Candidates &candidates, std::size_t count, Progress &progress)
{
    QHash<qsizetype, LikeWord> found;
    addKinship(workspace, scope, word, candidates, found, progress);
    if (!addCosines(workspace, word, candidates, found))
        addConjuncts(workspace, scope, word, candidates, found, progress);

    BestRows best(count);
    for (const auto &[index, like] : found.asKeyValueRange()) {
        if (like.likeness() > 0 && candidates.words[index] != word)
            best.offer(std::uint32_t(index), like.likeness());
    }
    std::vector<LikeWord> likest;
    for (const ScoredRow &row : best.take())
        likest.emplace_back(found.value(row.row)).word = candidates.words[row.row];
    return likest;
}

} // namespace semascope::profile
