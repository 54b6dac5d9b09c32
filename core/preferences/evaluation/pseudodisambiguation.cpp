#include "pseudodisambiguation.h"

#include "preferencemeasures.h"
#include "tablecells.h"
#include "translate.h"

namespace semascope::preferences {
namespace {

struct PseudoItem
{
    std::uint32_t positive = 0;
    std::uint32_t negative = 0;
    std::uint32_t count = 0;
};

using PseudoItems = std::map<std::uint32_t, std::vector<PseudoItem>>;

bool isHeldOut(const PseudoTest &test, std::uint32_t head, std::uint32_t argument)
{
    constexpr std::uint64_t Samples = 50;
    // The finaliser of SplitMix64, which is the same on every system.
    std::uint64_t hash = std::uint64_t(head) << 32 | argument;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
    return (hash ^ hash >> 31) % Samples == (test.isDevelopment ? 1 : 0);
}

/// By predicate. Positives are chosen as for training, but on all the counts.
PseudoItems pseudoItemsOf(const PairCounts &counts, Relation relation, const PseudoTest &test,
                          const PreferenceSettings &settings, const Progress &progress)
{
    const Role role = Role::ofNounIn(relation).opposite();
    const MatchedNouns matched(counts, relation);
    std::mt19937 random(std::uint32_t(settings.seed));
    PseudoItems items;
    for (std::uint32_t predicate = 0; predicate < counts.words().size(); ++predicate) {
        progress.throwIfCancelled();
        const auto occurs = [&](std::uint32_t noun) {
            return counts.associationOf(role, predicate, noun).together > 0;
        };
        for (const PairCounts::Link &link : counts.links(role, predicate)) {
            if (!(role.isHead ? isHeldOut(test, predicate, link.word)
                              : isHeldOut(test, link.word, predicate)) ||
                *counts.association(role, predicate, link).pmi() <= settings.threshold)
                continue;
            if (const auto negative = matched.draw(link.word, random, occurs))
                items[predicate].push_back({link.word, *negative, link.count});
        }
    }
    return items;
}

struct PseudoOutcome
{
    Judgement positive;
    Judgement negative;
    std::uint32_t count = 0;
};

QVariantList pseudoRow(Relation relation, std::uint32_t leastCount,
                       const std::vector<PseudoOutcome> &outcomes)
{
    constexpr std::array Measures{Measure::Margin, Measure::Score, Measure::Pmi, Measure::ChiSquared};
    std::array<double, Measures.size()> wins{};
    double items = 0;
    double covered = 0;
    double accepted = 0;
    double wronglyAccepted = 0;
    for (const PseudoOutcome &outcome : outcomes) {
        if (outcome.count < leastCount)
            continue;
        ++items;
        covered += outcome.positive.margin ? 1 : 0;
        accepted += outcome.positive.margin > 0 ? 1 : 0;
        wronglyAccepted += outcome.negative.margin > 0 ? 1 : 0;
        for (std::size_t index = 0; index < Measures.size(); ++index)
            wins[index] +=
                winOf(valueOf(outcome.positive, Measures[index]), valueOf(outcome.negative, Measures[index]));
    }

    QVariantList row{keyOf(relation), leastCount, qint64(items), shareCell(covered, items)};
    for (const double won : wins)
        row << shareCell(won, items);
    return row << shareCell(accepted, accepted + wronglyAccepted) << shareCell(accepted, items);
}

} // namespace

Table pseudoDisambiguate(Workspace &workspace, const PreferenceRequest &request, const PseudoTest &test,
                         Progress &progress)
{
    const PairCounts all = countsToLearnFrom(workspace, request, progress);
    std::map<Relation, PseudoItems> items;
    for (const Relation relation : test.relations)
        items[relation] = pseudoItemsOf(all, relation, test, request.settings, progress);
    if (std::ranges::all_of(items, [](const auto &ofRelation) { return ofRelation.second.empty(); }))
        throw Failure(Tr::tr("There are too few word pairs to hold some out. Use more text."));

    const PreferenceModel model = learnPreferences(
        workspace, all.changed([&](Relation relation, std::uint32_t head, const PairCounts::Link &link) {
            progress.throwIfCancelled();
            return isSelecting(relation) && isHeldOut(test, head, link.word) ? 0 : link.count;
        }),
        request.settings,
        [&items](Relation relation, std::uint32_t predicate) {
            return items.contains(relation) && items.at(relation).contains(predicate);
        },
        progress);

    progress.beginStage(Tr::tr("Evaluating"));
    Table table{{"relation", "least_count", "pairs", "coverage", "accuracy", "accuracy_score", "accuracy_pmi",
                 "accuracy_chi2", "precision", "recall"},
                {}};
    for (const auto &[relation, byPredicate] : items) {
        std::vector<PseudoOutcome> outcomes;
        for (qint64 done = 0; const auto &[predicate, own] : byPredicate) {
            progress.report(done++, std::ssize(byPredicate));
            Column nouns;
            for (const PseudoItem &item : own)
                nouns.insert(nouns.end(), {item.positive, item.negative});
            const std::vector<Judgement> judged =
                model.judge(Role::ofNounIn(relation).opposite(), predicate, nouns);
            for (std::size_t index = 0; index < own.size(); ++index)
                outcomes.push_back({judged[2 * index], judged[2 * index + 1], own[index].count});
        }
        // The first row is of the pairs that training takes for positives.
        const auto leastCount = std::uint32_t(std::max(request.settings.leastCount, 1));
        table.rows << pseudoRow(relation, leastCount, outcomes);
        for (const std::uint32_t other : {1U, 5U}) {
            if (other != leastCount)
                table.rows << pseudoRow(relation, other, outcomes);
        }
    }
    return table;
}

} // namespace semascope::preferences
