#include "wordprofile.h"

#include "induction.h"
#include "search.h"
#include "triggersearch.h"
#include "triggerstore.h"
#include "unicode.h"
#include "wordfrequency.h"
#include "wordspaces.h"

namespace semascope::profile {
namespace {

using ProfileRows =
    std::function<void(const char *part, const QString &item, const QVariant &value, const QString &unit)>;

constexpr std::size_t ListedItems = 10;

template <typename Item>
std::span<const Item> listedOf(const std::vector<Item> &items)
{
    return std::span(items).first(std::min(items.size(), ListedItems));
}

void addFrequencyRows(const WordFrequency &frequency, const ProfileRows &add)
{
    add("frequency", "hits", qint64(frequency.hits->size()), {});
    add("frequency", "per million", frequency.perMillion, {});
    add("frequency", "documents", frequency.documents, {});
    add("frequency", "dispersion", frequency.hits->empty() ? QVariant() : frequency.dispersion, "DP");
    for (const WordFrequency::InCorpus &corpus : frequency.corpora)
        add("corpus", corpus.name, corpus.perMillion, "per million");
}

void addKinRows(const WordKin &kin, const ProfileRows &add)
{
    if (const QString definition = kin.definition(); !definition.isEmpty())
        add("definition", definition, {}, {});
    for (int steps = 0; const taxonomy::TermId ancestor : kin.ancestors)
        add("hypernym", kin.tree->shortTitle(ancestor), ++steps, "steps");
    for (const taxonomy::TermId kind : listedOf(kin.kinds))
        add("hyponym", kin.tree->shortTitle(kind), {}, {});
    for (const taxonomy::TermId sibling : listedOf(kin.siblings))
        add("sibling", kin.tree->shortTitle(sibling), {}, {});
}

} // namespace

WordQuantities WordQuantities::of(Workspace &workspace, const QString &scope, const QString &word,
                                  Progress &progress)
{
    const quantities::QuantityIndex index(workspace, Scope::named(workspace, scope),
                                          {.attribute = quantities::ObservationFilter::Own});
    WordQuantities found{index.profile(word)};
    std::erase_if(found.measured, [](const quantities::Distribution &each) { return each.isEmpty(); });
    std::ranges::stable_sort(found.measured, std::greater(), [](const quantities::Distribution &each) {
        // Texts tie times and distances to nearly anything, but a mass or a speed is the thing's own.
        using enum quantities::Dimension;
        const bool isOwn = each.dimension == Mass || each.dimension == Speed;
        const bool isLoose = each.dimension == Duration || each.dimension == Time;
        return each.count.value_or(1) * (isOwn ? 12 : isLoose ? 1 : 4);
    });
    if (found.measured.empty() && isUnmeasured(index, word, std::nullopt))
        found.estimated = tellingEstimates(
            index, word, std::array{quantities::Dimension::Length, quantities::Dimension::Mass}, progress);
    return found;
}

WordKin WordKin::of(Workspace &workspace, const QString &scope, const QString &word, Progress &progress)
{
    WordKin kin;
    if (taxonomy::sourceNames(workspace).isEmpty())
        return kin;
    kin.tree = taxonomy::openTaxonomy(workspace, {.scope = scope}, progress);
    const taxonomy::Taxonomy &tree = *kin.tree;
    kin.term = tree.find(word);
    if (!kin.isKnown())
        return kin;
    const std::vector<taxonomy::TermId> path = tree.pathTo(kin.term);
    std::copy_if(path.rbegin() + 1, path.rend(), std::back_inserter(kin.ancestors),
                 [&tree](taxonomy::TermId term) { return tree.isTerm(term); });
    std::ranges::copy(tree.children(kin.term), std::back_inserter(kin.kinds));
    if (!kin.ancestors.empty())
        std::ranges::remove_copy(tree.children(kin.ancestors.front()), std::back_inserter(kin.siblings),
                                 kin.term);
    return kin;
}

QString WordKin::definition() const
{
    if (!isKnown() || tree->source().glossary.isEmpty() || term >= tree->source().graph().termCount())
        return {};
    return toQString(tree->source().glossary.definition(term));
}

WordNeighbours WordNeighbours::of(Workspace &workspace, const QString &space, const QString &word,
                                  std::size_t count)
{
    const QList<Resource> spaces =
        space.isEmpty() ? workspace.resources(VectorsKind) : QList{workspace.require(space, VectorsKind)};
    for (const Resource &resource : spaces) {
        const std::shared_ptr<const WordSpace> vectors = WordSpace::of(workspace, resource);
        if (const std::optional<VectorRow> row = vectors->find(word)) {
            WordNeighbours neighbours{resource.name};
            for (const ScoredRow &near : vectors->nearest(*row, count))
                neighbours.entries.push_back({vectors->word(near.row), near.score});
            return neighbours;
        }
    }
    return {};
}

LabelTarget WordNeighbours::labelTarget(const QString &word, const QString &neighbour)
{
    return LabelTarget::ofTerms(NeighbourLabelKind, {std::min(word, neighbour), std::max(word, neighbour)});
}

WordTriggers WordTriggers::of(Workspace &workspace, const QString &scope, const QString &word)
{
    using presupposition::TriggerTable;
    const Scope texts = Scope::named(workspace, scope);
    const Hits wrong = labelledHits(workspace, texts, presupposition::TriggerLabelKind, Verdict::Wrong);
    std::map<QString, Hits> byTrigger;
    std::map<QString, Hits> byGovernor;
    for (const Scope::Part &part : texts.parts) {
        const std::shared_ptr<const TriggerTable> table = TriggerTable::of(workspace, part.corpus);
        const std::optional<std::uint32_t> id = table->words.find(word.toStdString());
        for (const TriggerTable::Row &row :
             id ? std::span(table->rows) : std::span<const TriggerTable::Row>()) {
            const TextSpan hit{part.corpus.id, row.begin, row.end};
            if ((row.lemma != id && row.trigger != id) || row.exclusion != presupposition::Exclusion::None ||
                !part.contains(row.document) || std::ranges::binary_search(wrong, hit))
                continue;
            if (row.trigger == id)
                byGovernor[toQString(table->words[row.lemma])].push_back(hit);
            else
                byTrigger[toQString(table->words[row.trigger])].push_back(hit);
        }
    }
    byGovernor.erase(QString());

    WordTriggers triggers{!byGovernor.empty()};
    for (auto &[other, hits] : triggers.isTrigger ? byGovernor : byTrigger)
        triggers.entries.push_back({other, std::move(hits)});
    std::ranges::stable_sort(triggers.entries, std::greater(),
                             [](const Entry &entry) { return entry.hits.size(); });
    return triggers;
}

Table profileTable(Workspace &workspace, const QString &scope, const QStringList &words, Progress &progress)
{
    Table table{{"word", "part", "item", "value", "unit"}, {}};
    for (const QString &word : words) {
        const ProfileRows add = [&](const char *part, const QString &item, const QVariant &value,
                                    const QString &unit) {
            table.rows << QVariantList{word, part, item, value, unit.isEmpty() ? QVariant() : unit};
        };
        const QString headword = headwordOf(workspace, word, progress);
        if (headword != quantities::termOf(word))
            add("lemma", headword, {}, {});
        if (const Scope texts = Scope::named(workspace, scope); !texts.parts.empty())
            addFrequencyRows(WordFrequency::of(workspace, texts, word, progress), add);

        const auto sizes = WordQuantities::of(workspace, scope, headword, progress);
        for (const quantities::Distribution &each : sizes.measured)
            add("quantity", nameOf(each.dimension), each.median(), each.unit());
        for (const QuantityEstimate &each : sizes.estimated)
            add("estimate", nameOf(each.distribution.dimension), each.distribution.median(),
                each.distribution.unit());

        addKinRows(WordKin::of(workspace, scope, headword, progress), add);
        for (const WordNeighbours::Entry &entry :
             WordNeighbours::of(workspace, {}, headword, ListedItems).entries)
            add("neighbour", entry.word, entry.cosine, "cosine");
        const auto triggers = WordTriggers::of(workspace, scope, headword);
        for (const WordTriggers::Entry &entry : listedOf(triggers.entries))
            add(triggers.isTrigger ? "governor" : "trigger", entry.word, qint64(entry.hits.size()), "uses");
    }
    return table;
}

} // namespace semascope::profile
