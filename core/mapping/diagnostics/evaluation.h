#pragma once

#include "hubness.h"
#include "labeltarget.h"
#include "mappingstore.h"

namespace semascope::mapping {

constexpr int DefaultNeighbourhood = 20;
constexpr int MaxNeighbourhood = 200;
/// A mapping without test pairs is inspected on this many of the first source rows that it was not trained
/// on.
constexpr std::size_t MaxUnpairedQueries = 2000;

/// What became of a query. An error goes under the first of these that fits.
enum class Outcome {
    Right,
    /// The first answer is a training label.
    Pollution,
    Hub,
    /// A right answer is among the first five.
    NearMiss,
    Other,
    /// No right answer is known.
    Unjudged,
};

template <>
Choices Choices::of<Outcome>();

/// The answers to a set of queries. All figures are shares from 0 to 1.
struct Evaluation
{
    std::shared_ptr<const Retriever> retriever;
    std::vector<Query> queries;
    /// By query; as long as k, and at least 20.
    std::vector<Ranking> rankings;
    std::size_t k = 0;
    Occurrences counts;
    Occurrences goldCounts;
    std::uint32_t hubsAbove = 0;

    static Evaluation run(std::shared_ptr<const Retriever> retriever, std::vector<Query> queries,
                          std::size_t k, Progress &progress);

    const MappingTask &task() const { return retriever->space().task(); }
    QString sourceLabel(VectorRow row) const;
    QString targetLabel(VectorRow row) const;
    bool isTrainingLabel(VectorRow row) const { return retriever->space().trainingLabels()[row]; }
    bool isHub(VectorRow row) const { return counts[row] > hubsAbove; }

    std::optional<VectorRow> firstAnswer(std::size_t query) const;
    /// The best of the query's first \a depth answers that is a training label.
    std::optional<VectorRow> firstTrainingLabel(std::size_t query, std::size_t depth) const;
    /// From 1; 0 if no right answer is in the query's ranking.
    std::size_t goldRank(std::size_t query) const;
    Outcome outcome(std::size_t query) const;

    /// The number of queries with a known right answer, which is what precision is a share of.
    std::size_t judgedCount() const;
    double precisionAt(std::size_t depth) const;
    double pollutionAt(std::size_t depth) const;
    /// How often the gold answer is itself a training label, which even a perfect map shows as pollution.
    double goldPollution() const;
    double hubsFirst() const;

    /// The places in `queries` of those that pass a test.
    Rows queriesWhere(const std::function<bool(std::size_t query)> &test) const;
    /// Those that have \a answer among their first \a depth.
    Rows queriesCapturedBy(VectorRow answer, std::size_t depth) const;
};

struct InspectionRequest
{
    /// Empty for the newest.
    QString mapping;
    SearchChoice search;
    int k = DefaultNeighbourhood;
    /// 0 leaves it to hubThreshold().
    int hubsAbove = 0;
};

struct Inspection
{
    std::shared_ptr<const Mapping> mapping;
    Evaluation evaluation;
    /// The user's verdicts on answers, by query label.
    QHash<QString, QList<std::pair<VectorRow, bool>>> verdicts;

    /// Searches once for the mapping's test pairs, or each time for the \a test given. An answer that the
    /// user has labelled right counts as gold, and a gold answer labelled wrong does not.
    static Inspection load(Workspace &workspace, const InspectionRequest &request, Progress &progress,
                           const RowPairs &test = {});

    /// Any source row, with the right answers that the pairs and the user's labels give it.
    Query queryFor(VectorRow source) const;

private:
    void applyVerdicts(Query &query) const;
};

/// What right and wrong on an answer apply to.
LabelTarget answerTarget(const QString &query, const QString &answer);

} // namespace semascope::mapping
