#include "reports.h"

#include "translate.h"
#include "unicode.h"

#include <cmath>
#include <map>

namespace semascope::mapping {
namespace {

constexpr qsizetype ListedQueries = 8;

double toDecimals(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

QVariant rankCell(std::size_t rank)
{
    return rank == 0 ? QVariant() : qint64(rank);
}

QVariant firstAnswerCell(const Evaluation &evaluation, std::size_t query)
{
    const std::optional<VectorRow> answer = evaluation.firstAnswer(query);
    return answer ? evaluation.targetLabel(*answer) : QVariant();
}

QStringList firstQueryLabels(const Evaluation &evaluation, const Rows &queries)
{
    QStringList labels;
    for (const VectorRow query : queries)
        labels << evaluation.sourceLabel(evaluation.queries[query].source);
    labels.removeDuplicates();
    if (labels.size() > ListedQueries)
        labels = labels.first(ListedQueries) << "…";
    return labels;
}

Report::Column occurrenceColumn(const Evaluation &evaluation)
{
    return {"n_k", Tr::tr("N%1").arg(evaluation.k)};
}

QList<Report::Column> figureColumns(std::size_t k)
{
    return {{"p_at_1", Tr::tr("P@1")},          {"p_at_5", Tr::tr("P@5")},
            {"p_at_10", Tr::tr("P@10")},        {"pollution_at_1", Tr::tr("Pollution")},
            {"hub_first", Tr::tr("Hub first")}, {"largest_n_k", Tr::tr("Top N%1").arg(k)},
            {"skewness", Tr::tr("Skewness")},   {"robin_hood", Tr::tr("Robin Hood")}};
}

QVariantList figureCells(const Figures &figures, bool hasGold = true)
{
    const auto precision = [hasGold](double share) { return hasGold ? inPercent(share) : QVariant(); };
    return {precision(figures.precisionAt1),
            precision(figures.precisionAt5),
            precision(figures.precisionAt10),
            inPercent(figures.pollution),
            inPercent(figures.hubsFirst),
            figures.hubness.largest,
            toDecimals(figures.hubness.skewness, 2),
            toDecimals(figures.hubness.robinHood, 3)};
}

Table tableOf(const Report &report, QString Report::Column::*heading)
{
    Table table{.rows = report.rows};
    std::ranges::transform(report.columns, std::back_inserter(table.columns), heading);
    return table;
}

} // namespace

Table Report::withKeys() const
{
    return tableOf(*this, &Column::key);
}

Table Report::withTitles() const
{
    return tableOf(*this, &Column::title);
}

double inPercent(double share)
{
    return toDecimals(100 * share, 1);
}

QStringList marksOf(bool isGold, bool isTraining, bool isHub)
{
    QStringList marks;
    if (isGold)
        marks << Tr::tr("gold");
    if (isTraining)
        marks << Tr::tr("training label");
    if (isHub)
        marks << Tr::tr("hub");
    return marks;
}

QStringList goldLabels(const Evaluation &evaluation, const Query &query)
{
    QStringList labels;
    for (const VectorRow gold : query.gold)
        labels << evaluation.targetLabel(gold);
    labels.removeDuplicates();
    return labels;
}

Report figuresReport(const Evaluation &evaluation)
{
    Report report{{{"queries", Tr::tr("Queries")}, {"searched", Tr::tr("Words searched")}},
                  {{qint64(evaluation.queries.size()), evaluation.task().target->size()}}};
    QVariantList &row = report.rows.first();
    report.columns << figureColumns(evaluation.k);
    row << figureCells(Figures::of(evaluation), evaluation.judgedCount() > 0);

    const auto add = [&](const QString &key, const QString &title, const QVariant &value) {
        report.columns << Report::Column{key, title};
        row << value;
    };
    const Unevenness gold = Unevenness::of(evaluation.goldCounts);
    const auto ifGold = [&](double value) { return evaluation.goldCounts.empty() ? QVariant() : value; };
    add("k", Tr::tr("k"), qint64(evaluation.k));
    add("hubs_above", Tr::tr("Hubs above"), evaluation.hubsAbove);
    add("chance_pollution", Tr::tr("Pollution by chance"),
        inPercent(pollutionByDepth(evaluation).front().chance));
    add("gold_pollution", Tr::tr("Pollution of the gold answers"),
        ifGold(inPercent(evaluation.goldPollution())));
    add("gold_skewness", Tr::tr("Skewness of the gold vectors"), ifGold(toDecimals(gold.skewness, 2)));
    add("gold_robin_hood", Tr::tr("Robin Hood of the gold vectors"), ifGold(toDecimals(gold.robinHood, 3)));
    return report;
}

Report answersReport(const Evaluation &evaluation, const Neighbourhood &around)
{
    Report report{{{"rank", Tr::tr("Rank")},
                   {"answer", Tr::tr("Answer")},
                   {"cosine", Tr::tr("Cosine")},
                   occurrenceColumn(evaluation),
                   {"marks", Tr::tr("Marks")}}};
    for (const Neighbourhood::Answer &answer : around.answers) {
        report.rows << QVariantList{rankCell(answer.rank), evaluation.targetLabel(answer.row),
                                    toDecimals(answer.cosine, 3), evaluation.counts[answer.row],
                                    marksOf(answer.isGold, answer.isTraining, answer.isHub)};
    }
    return report;
}

Report trainingPairsReport(const MappingTask &task, const std::vector<Neighbourhood::TrainingPair> &pairs)
{
    Report report{{{"source", Tr::tr("From")}, {"target", Tr::tr("To")}, {"cosine", Tr::tr("Cosine")}}};
    for (const auto &[pair, similarity] : pairs)
        report.rows << QVariantList{toQString(task.source->label(pair.source)),
                                    toQString(task.target->label(pair.target)), toDecimals(similarity, 3)};
    return report;
}

Report queriesReport(const Evaluation &evaluation, const Rows &queries)
{
    Report report{{{"query", Tr::tr("Query")},
                   {"answer", Tr::tr("First answer")},
                   {"gold", Tr::tr("Gold")},
                   {"gold_rank", Tr::tr("Gold rank")},
                   {"outcome", Tr::tr("Outcome")}}};
    const QStringList outcomes = Choices::of<Outcome>().titles;
    for (const VectorRow place : queries) {
        const Query &query = evaluation.queries[place];
        report.rows << QVariantList{evaluation.sourceLabel(query.source), firstAnswerCell(evaluation, place),
                                    goldLabels(evaluation, query), rankCell(evaluation.goldRank(place)),
                                    outcomes[int(evaluation.outcome(place))].toLower()};
    }
    return report;
}

Report changesReport(const Evaluation &before, const Evaluation &after, const std::vector<Change> &changes)
{
    Report report{{{"query", Tr::tr("Query")},
                   {"change", Tr::tr("Change")},
                   {"before", Tr::tr("Before")},
                   {"after", Tr::tr("After")}}};
    for (const Change &change : changes) {
        report.rows << QVariantList{after.sourceLabel(after.queries[change.after].source),
                                    change.isFixed ? Tr::tr("fixed") : Tr::tr("broken"),
                                    firstAnswerCell(before, change.before),
                                    firstAnswerCell(after, change.after)};
    }
    return report;
}

Report hubsReport(const Evaluation &evaluation, const Centrality &centrality, const Rows &hubs)
{
    Report report{{{"word", Tr::tr("Word")},
                   occurrenceColumn(evaluation),
                   {"gold_n_k", Tr::tr("Under gold")},
                   {"distance", Tr::tr("From centre")},
                   {"marks", Tr::tr("Marks")},
                   {"queries", Tr::tr("Nearest for")}}};
    for (const VectorRow hub : hubs) {
        report.rows << QVariantList{
            evaluation.targetLabel(hub),
            evaluation.counts[hub],
            evaluation.goldCounts.empty() ? QVariant() : evaluation.goldCounts[hub],
            toDecimals(centrality.distances[hub], 3),
            marksOf(false, evaluation.isTrainingLabel(hub), evaluation.isHub(hub)),
            firstQueryLabels(evaluation, evaluation.queriesCapturedBy(hub, evaluation.k))};
    }
    return report;
}

Report occurrencesReport(const Evaluation &evaluation)
{
    std::map<std::uint32_t, std::pair<qint64, qint64>> words;
    for (const std::uint32_t count : evaluation.counts)
        ++words[count].first;
    for (const std::uint32_t count : evaluation.goldCounts)
        ++words[count].second;
    Report report{{occurrenceColumn(evaluation),
                   {"words", Tr::tr("Words")},
                   {"gold_words", Tr::tr("Words under gold")}}};
    for (const auto &[count, both] : words)
        report.rows << QVariantList{count, both.first,
                                    evaluation.goldCounts.empty() ? QVariant() : both.second};
    return report;
}

Report pollutionReport(const std::vector<PollutionPoint> &points)
{
    Report report{{{"k", Tr::tr("k")},
                   {"searched", Tr::tr("Words searched")},
                   {"pollution", Tr::tr("Pollution")},
                   {"chance", Tr::tr("By chance")}}};
    for (const PollutionPoint &point : points)
        report.rows << QVariantList{qint64(point.k), qint64(point.searched), inPercent(point.pollution),
                                    inPercent(point.chance)};
    return report;
}

Report pollutersReport(const Evaluation &evaluation, const std::vector<Polluter> &polluters)
{
    Report report{{{"label", Tr::tr("Training label")},
                   {"victims", Tr::tr("Victims")},
                   {"queries", Tr::tr("First answer for")}}};
    for (const auto &[label, victims] : polluters)
        report.rows << QVariantList{evaluation.targetLabel(label), qint64(victims.size()),
                                    firstQueryLabels(evaluation, victims)};
    return report;
}

Report seenLabelsReport(const SeenLabelCheck &check)
{
    return {{{"labels", Tr::tr("Training labels")},
             {"cosine", Tr::tr("P@1 by cosine")},
             {"uncorrected", Tr::tr("P@1 uncorrected")},
             {"corrected", Tr::tr("P@1 corrected")},
             {"fall", Tr::tr("Relative fall")}},
            {{qint64(check.labels), inPercent(check.byCosine), inPercent(check.uncorrected),
              inPercent(check.corrected),
              check.uncorrected > 0 ? inPercent(1 - check.corrected / check.uncorrected) : QVariant()}}};
}

Report candidatesReport(const QList<Candidate> &candidates)
{
    Report report{{{"map", Tr::tr("Map")},
                   {"retrieval", Tr::tr("Retrieval")},
                   {"p_at_1", Tr::tr("P@1")},
                   {"mrr_at_5", Tr::tr("MRR@5")},
                   {"pollution_at_1", Tr::tr("Pollution")}}};
    for (const auto &[map, retrieval, score] : candidates)
        report.rows << QVariantList{map.describe(), retrieval.describe(), inPercent(score.precision),
                                    inPercent(score.merit), inPercent(score.pollution)};
    return report;
}

Report comparisonReport(const MethodComparison &comparison)
{
    Report report{{{"map", Tr::tr("Map")}, {"retrieval", Tr::tr("Retrieval")}}};
    report.columns << figureColumns(DefaultNeighbourhood);
    for (const auto &[map, retrieval, figures] : comparison.rows)
        report.rows << QVariantList{map.describe(), retrieval.describe()} + figureCells(figures);
    return report;
}

Report curvesReport(const QList<LearningCurve> &curves)
{
    Report report{{{"map", Tr::tr("Map")},
                   {"epoch", Tr::tr("Epoch")},
                   {"pairs", Tr::tr("Pairs")},
                   {"p_at_1", Tr::tr("P@1")},
                   {"pollution_at_1", Tr::tr("Pollution")},
                   {"loss", Tr::tr("Loss")}}};
    for (const LearningCurve &curve : curves) {
        for (const LearningCurve::Point &point : curve.points) {
            const QVariant at = qint64(point.at);
            report.rows << QVariantList{curve.name,
                                        curve.isByEpoch ? at : QVariant(),
                                        curve.isByEpoch ? QVariant() : at,
                                        inPercent(point.precision),
                                        inPercent(point.pollution),
                                        curve.isByEpoch ? toDecimals(point.loss, 4) : QVariant()};
        }
    }
    return report;
}

} // namespace semascope::mapping
