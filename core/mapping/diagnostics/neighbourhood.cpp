#include "neighbourhood.h"

#include "chimeras.h"
#include "decompositions.h"
#include "maxmargin.h"

#include <map>

namespace semascope::mapping {
namespace {

constexpr std::size_t NearestPairs = 8;

std::size_t rankAmong(const std::vector<float> &scores, VectorRow row)
{
    if (scores[row] == ExcludedScore)
        return 0;
    std::size_t rank = 1;
    for (VectorRow other = 0; other < scores.size(); ++other)
        rank += ScoredRow{other, scores[other]}.beats({row, scores[row]}) ? 1 : 0;
    return rank;
}

std::vector<Neighbourhood::TrainingPair> nearestTrainingPairs(const MappingTask &task, VectorRow source)
{
    BestRows best(NearestPairs);
    for (VectorRow place = 0; place < task.training.size(); ++place)
        best.offer(place,
                   cosine(task.source->vector(source), task.source->vector(task.training[place].source)));
    std::vector<Neighbourhood::TrainingPair> pairs;
    for (const auto &[place, similarity] : best.take())
        pairs.push_back({task.training[place], similarity});
    return pairs;
}

std::optional<ScoredRow> intruderOf(const SearchSpace &space, const Query &query, const DenseMatrix &mapped)
{
    Rows labels = firstRows(space.candidates().rows());
    std::erase_if(labels, [&](VectorRow row) { return !space.trainingLabels()[row] || query.accepts(row); });
    if (query.gold.empty() || labels.empty())
        return std::nullopt;
    const DenseMatrix gold = unitRows(selectRows(space.candidates(), query.gold));
    const DenseMatrix scores = intruderScores(unitRows(mapped), asRow(gold.row(0)),
                                              unitRows(selectRows(space.candidates(), labels)));
    const auto best = std::ranges::max_element(scores.values());
    return ScoredRow{labels[std::size_t(best - scores.values().begin())], *best};
}

/// By principal components of the query and its answers.
void layOut(Neighbourhood &around, const SearchSpace &space, DenseMatrix points)
{
    for (const Neighbourhood::Answer &answer : around.answers)
        points.appendRow(space.candidates().row(answer.row));
    subtractFromRows(points, meanRow(points));
    const ThinSvd svd = thinSvd(points);
    const auto along = [&](std::size_t point, std::size_t axis) {
        return axis < svd.values.size() ? (svd.left(point, axis) - svd.left(0, axis)) * svd.values[axis] : 0;
    };
    for (std::size_t index = 0; index < around.answers.size(); ++index)
        around.answers[index].position = {along(index + 1, 0), along(index + 1, 1)};
    const auto shown = std::span(svd.values).first(std::min<std::size_t>(2, svd.values.size()));
    const float total = dotProduct(svd.values, svd.values);
    around.shownVariance = total > 0 ? dotProduct(shown, shown) / total : 1;
}

} // namespace

Neighbourhood Neighbourhood::of(const Inspection &inspection, VectorRow source, std::size_t count)
{
    const Evaluation &evaluation = inspection.evaluation;
    const SearchSpace &space = evaluation.retriever->space();
    const RowPairs &training = space.task().training;
    const DenseMatrix mapped = space.mapped(Rows{source});
    const std::vector<float> scores = evaluation.retriever->scores(source);

    Neighbourhood around{inspection.queryFor(source),
                         std::ranges::find(training, source, &RowPair::source) != training.end()};
    const auto add = [&](VectorRow row, std::size_t rank) {
        around.answers.push_back({row, rank, cosine(mapped.row(0), space.candidates().row(row)),
                                  around.query.accepts(row), evaluation.isTrainingLabel(row),
                                  evaluation.isHub(row)});
    };
    BestRows best(count);
    for (VectorRow row = 0; row < scores.size(); ++row)
        best.offer(row, scores[row]);
    for (const ScoredRow &answer : best.take())
        add(answer.row, around.answers.size() + 1);
    if (!around.query.gold.empty()) {
        const VectorRow gold =
            std::ranges::max(around.query.gold, {}, [&](VectorRow row) { return scores[row]; });
        around.goldRank = rankAmong(scores, gold);
        if (std::ranges::none_of(around.answers, &Answer::isGold))
            add(gold, around.goldRank);
    }

    around.nearestTraining = nearestTrainingPairs(space.task(), source);
    around.intruder = intruderOf(space, around.query, mapped);
    layOut(around, space, mapped);
    return around;
}

VectorRow exampleQuery(const Evaluation &evaluation)
{
    const auto interest = [&](std::size_t query) {
        const Ranking &ranking = evaluation.rankings[query];
        const std::size_t rank = evaluation.goldRank(query);
        const auto has = [&](auto test) {
            return std::ranges::any_of(ranking, test, &ScoredRow::row) ? 1.0 : 0.0;
        };
        return (rank == 0 ? 0 : 3 + 2 / double(rank)) +
               has([&](VectorRow row) { return evaluation.isHub(row); }) +
               has([&](VectorRow row) { return evaluation.isTrainingLabel(row); }) +
               (evaluation.sourceLabel(evaluation.queries[query].source).size() > 3 ? 1 : 0);
    };
    return evaluation.queries.empty()
               ? 0
               : evaluation.queries[std::ranges::max(firstRows(evaluation.queries.size()), {}, interest)]
                     .source;
}

std::optional<VectorRow> findOccurrence(const VectorSpace &space, std::string_view label,
                                        std::size_t occurrence)
{
    const Rows rows = space.rowsOf(label);
    return rows.empty() ? std::nullopt : std::optional(rows[std::min(occurrence, rows.size() - 1)]);
}

std::size_t occurrenceOf(const VectorSpace &space, VectorRow row)
{
    const Rows rows = space.rowsOf(space.label(row));
    return std::size_t(std::ranges::find(rows, row) - rows.begin());
}

std::vector<Neighbourhood::TrainingPair> chimeraOf(const Mapping &mapping, VectorRow word)
{
    constexpr int UsualParts = 5;
    const MappingTask &task = mapping.task;
    if (task.training.empty())
        return {};
    const std::vector<Ranking> labels = nearestTrainingLabels(
        task, Rows{word}, mapping.settings.chimeras > 0 ? mapping.settings.chimeras : UsualParts);
    std::vector<Neighbourhood::TrainingPair> parts;
    for (const ScoredRow &label : labels.front()) {
        for (const RowPair &pair : task.training) {
            if (pair.target == label.row)
                parts.push_back({pair, label.score});
        }
    }
    return parts;
}

std::vector<Change> changesBetween(const Evaluation &before, const Evaluation &after)
{
    const auto keyOfQuery = [](const Evaluation &evaluation, VectorRow place) {
        const VectorRow source = evaluation.queries[place].source;
        return std::pair(evaluation.task().source->label(source),
                         occurrenceOf(*evaluation.task().source, source));
    };
    std::map<std::pair<std::string_view, std::size_t>, VectorRow> earlier;
    for (VectorRow place = 0; place < before.queries.size(); ++place) {
        if (!before.queries[place].gold.empty())
            earlier[keyOfQuery(before, place)] = place;
    }
    std::vector<Change> changes;
    for (VectorRow place = 0; place < after.queries.size(); ++place) {
        const auto match = earlier.find(keyOfQuery(after, place));
        const bool isRight = after.goldRank(place) == 1;
        if (match != earlier.end() && !after.queries[place].gold.empty() &&
            isRight != (before.goldRank(match->second) == 1))
            changes.push_back({match->second, place, isRight});
    }
    return changes;
}

} // namespace semascope::mapping
