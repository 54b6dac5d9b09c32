#include "evaluation.h"

#include "labelstore.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::mapping {
namespace {

constexpr auto AnswerKind = "mapping";
constexpr std::size_t NearMissDepth = 5;

double shareOf(std::size_t part, std::size_t whole)
{
    return whole == 0 ? 0 : double(part) / double(whole);
}

std::vector<Query> standardQueries(const Mapping &mapping)
{
    std::vector<Query> queries = mapping.task.queriesOf(mapping.test);
    if (!queries.empty())
        return queries;
    const Rows trained = sortedUnique(sourcesOf(mapping.task.training));
    for (VectorRow row = 0; row < mapping.task.source->size() && queries.size() < MaxUnpairedQueries; ++row) {
        if (!std::ranges::binary_search(trained, row))
            queries.push_back({row});
    }
    return queries;
}

} // namespace

template <>
Choices Choices::of<Outcome>()
{
    return {{"right", "pollution", "hub", "near-miss", "other", "unjudged"},
            {Tr::tr("Right"), Tr::tr("Pollution"), Tr::tr("Hub"), Tr::tr("Near miss"), Tr::tr("Other error"),
             Tr::tr("No gold answer")}};
}

Evaluation Evaluation::run(std::shared_ptr<const Retriever> retriever, std::vector<Query> queries,
                           std::size_t k, Progress &progress)
{
    progress.beginStage(Tr::tr("Answering %Ln query(s)", nullptr, int(queries.size())));
    Evaluation result{.retriever = std::move(retriever), .queries = std::move(queries), .k = k};
    result.rankings = result.retriever->search(sourcesOf(result.queries),
                                               std::max<std::size_t>(k, DefaultNeighbourhood), progress);
    result.counts = countOccurrences(result.rankings, k, result.task().target->size());
    result.goldCounts = goldOccurrences(*result.retriever, result.queries, k, progress);
    result.hubsAbove = hubThreshold(result.counts, result.goldCounts);
    return result;
}

QString Evaluation::sourceLabel(VectorRow row) const
{
    return toQString(task().source->label(row));
}

QString Evaluation::targetLabel(VectorRow row) const
{
    return toQString(task().target->label(row));
}

std::optional<VectorRow> Evaluation::firstAnswer(std::size_t query) const
{
    return rankings[query].empty() ? std::nullopt : std::optional(rankings[query].front().row);
}

std::optional<VectorRow> Evaluation::firstTrainingLabel(std::size_t query, std::size_t depth) const
{
    for (const ScoredRow &answer :
         std::span(rankings[query]).first(std::min(depth, rankings[query].size()))) {
        if (isTrainingLabel(answer.row))
            return answer.row;
    }
    return std::nullopt;
}

std::size_t Evaluation::goldRank(std::size_t query) const
{
    const Ranking &ranking = rankings[query];
    const auto gold = std::ranges::find_if(
        ranking, [&](const ScoredRow &answer) { return queries[query].accepts(answer.row); });
    return gold == ranking.end() ? 0 : std::size_t(gold - ranking.begin()) + 1;
}

Outcome Evaluation::outcome(std::size_t query) const
{
    if (queries[query].gold.empty())
        return Outcome::Unjudged;
    const std::size_t rank = goldRank(query);
    const std::optional<VectorRow> first = firstAnswer(query);
    if (rank == 1)
        return Outcome::Right;
    if (first && isTrainingLabel(*first))
        return Outcome::Pollution;
    if (first && isHub(*first))
        return Outcome::Hub;
    return rank != 0 && rank <= NearMissDepth ? Outcome::NearMiss : Outcome::Other;
}

std::size_t Evaluation::judgedCount() const
{
    return queriesWhere([this](std::size_t query) { return !queries[query].gold.empty(); }).size();
}

double Evaluation::precisionAt(std::size_t depth) const
{
    const auto isFound = [&](std::size_t query) { return goldRank(query) != 0 && goldRank(query) <= depth; };
    return shareOf(queriesWhere(isFound).size(), judgedCount());
}

double Evaluation::pollutionAt(std::size_t depth) const
{
    const auto isPolluted = [&](std::size_t query) { return firstTrainingLabel(query, depth).has_value(); };
    return shareOf(queriesWhere(isPolluted).size(), queries.size());
}

double Evaluation::goldPollution() const
{
    const auto isTrained = [this](std::size_t query) {
        const Rows &gold = queries[query].gold;
        return !gold.empty() &&
               std::ranges::all_of(gold, [this](VectorRow row) { return isTrainingLabel(row); });
    };
    return shareOf(queriesWhere(isTrained).size(), judgedCount());
}

double Evaluation::hubsFirst() const
{
    const auto startsWithHub = [this](std::size_t query) {
        return !rankings[query].empty() && isHub(rankings[query].front().row);
    };
    return shareOf(queriesWhere(startsWithHub).size(), queries.size());
}

Rows Evaluation::queriesWhere(const std::function<bool(std::size_t)> &test) const
{
    Rows places = firstRows(queries.size());
    std::erase_if(places, std::not_fn(test));
    return places;
}

Rows Evaluation::queriesCapturedBy(VectorRow answer, std::size_t depth) const
{
    const auto rankOf = [&](std::size_t query) {
        return std::size_t(std::ranges::find(rankings[query], answer, &ScoredRow::row) -
                           rankings[query].begin());
    };
    Rows captured = queriesWhere(
        [&](std::size_t query) { return rankOf(query) < std::min(depth, rankings[query].size()); });
    std::ranges::stable_sort(captured, {}, rankOf);
    return captured;
}

Inspection Inspection::load(Workspace &workspace, const InspectionRequest &request, Progress &progress,
                            const RowPairs &test)
{
    if (request.k < 1 || request.k > MaxNeighbourhood)
        throw Failure(Tr::tr("k must be from 1 to %1.").arg(MaxNeighbourhood));
    Inspection inspection{loadMapping(workspace, request.mapping)};
    const Mapping &mapping = *inspection.mapping;
    const auto evaluate = [&] {
        return Evaluation::run(loadRetriever(workspace, mapping, request.search, progress),
                               test.empty() ? standardQueries(mapping) : mapping.task.queriesOf(test),
                               std::size_t(request.k), progress);
    };
    inspection.evaluation =
        test.empty() ? *workspace.cached(mapping.resource.id, "evaluation/" + request.search.cacheKey(),
                                         request.k, evaluate)
                     : evaluate();
    if (request.hubsAbove > 0)
        inspection.evaluation.hubsAbove = std::uint32_t(request.hubsAbove);

    for (const Label &label : LabelStore(workspace).labels(AnswerKind, Label::VerdictField)) {
        const QStringList terms = label.target.terms();
        const Verdict verdict = toVerdict(label.value);
        for (const VectorRow answer : mapping.task.target->rowsOf(terms.value(1).toStdString())) {
            if (verdict != Verdict::None)
                inspection.verdicts[terms.value(0)].emplace_back(answer, verdict == Verdict::Right);
        }
    }
    for (Query &query : inspection.evaluation.queries)
        inspection.applyVerdicts(query);
    return inspection;
}

Query Inspection::queryFor(VectorRow source) const
{
    RowPairs own;
    for (const RowPairs *pairs : {&mapping->test, &mapping->task.training})
        std::ranges::copy_if(*pairs, std::back_inserter(own),
                             [source](const RowPair &pair) { return pair.source == source; });
    Query query = own.empty() ? Query{source} : mapping->task.queriesOf(own).front();
    applyVerdicts(query);
    return query;
}

void Inspection::applyVerdicts(Query &query) const
{
    for (const auto &[answer, isRight] : verdicts.value(evaluation.sourceLabel(query.source))) {
        if (!isRight)
            std::erase(query.gold, answer);
        else if (!query.accepts(answer))
            query.gold.push_back(answer);
    }
}

LabelTarget answerTarget(const QString &query, const QString &answer)
{
    return LabelTarget::ofTerms(AnswerKind, {query, answer});
}

} // namespace semascope::mapping
