#include "confusion.h"

#include "percentcell.h"
#include "resampling.h"

#include <numbers>
#include <random>

namespace semascope::presupposition {
namespace {

std::pair<double, double> resampleAccuracy(const Study &study, const FourCells &outcomes)
{
    constexpr std::size_t Resamples = 400;
    struct Tally
    {
        qint64 right = 0;
        qint64 all = 0;
    };
    std::map<std::pair<ResourceId, std::uint32_t>, Tally> byDocument;
    for (std::size_t cell = 0; cell < outcomes.cells.size(); ++cell) {
        for (const std::size_t example : outcomes.cells[cell]) {
            Tally &tally =
                byDocument[{study.dataset->info(example).corpus, study.dataset->info(example).document}];
            tally.right += cell == 0 || cell == 3;
            ++tally.all;
        }
    }
    if (byDocument.size() < 2)
        return {0, 1};
    std::vector<Tally> documents;
    documents.reserve(byDocument.size());
    for (const auto &[document, tally] : byDocument)
        documents.push_back(tally);

    std::mt19937 random(1);
    return bootstrapInterval(Resamples, [&] {
        Tally sum;
        for (std::size_t draw = 0; draw < documents.size(); ++draw) {
            const Tally &drawn = documents[random() % documents.size()];
            sum = {sum.right + drawn.right, sum.all + drawn.all};
        }
        return double(sum.right) / double(sum.all);
    });
}

} // namespace

QStringList Confusion::cellNames()
{
    return {"tp", "fn", "fp", "tn"};
}

Confusion Confusion::of(Workspace &workspace, const Study &study, const StudiedExamples &examples,
                        Truth truth)
{
    Confusion confusion;
    if (truth == Truth::CouldOccur) {
        for (const auto &[example, couldOccur] : readCouldOccur(workspace, study, examples))
            confusion.add(example, couldOccur, study.predictions->saysTrigger(example));
    } else {
        for (const std::size_t example : examples)
            confusion.add(example, study.dataset->info(example).isPositive,
                          study.predictions->saysTrigger(example));
    }
    for (StudiedExamples &cell : confusion.cells)
        sortByConfidence(study, cell);
    std::tie(confusion.lowAccuracy, confusion.highAccuracy) = resampleAccuracy(study, confusion);
    return confusion;
}

Table Confusion::table() const
{
    return {cellNames() << "accuracy" << "low" << "high" << "precision" << "recall",
            {{count(0), count(1), count(2), count(3), percentCell(right(), total()), percentCell(lowAccuracy),
              percentCell(highAccuracy), percentCell(count(0), count(0) + count(2)),
              percentCell(count(0), count(0) + count(1))}}};
}

QStringList JudgeComparison::cellNames()
{
    return {"both", "first", "second", "neither"};
}

JudgeComparison JudgeComparison::of(const Study &first, const Study &second, const StudiedExamples &examples)
{
    JudgeComparison comparison;
    for (const std::size_t example : examples) {
        if (second.predictions->has(example))
            comparison.add(example, first.isRight(example), second.isRight(example));
    }
    for (StudiedExamples &cell : comparison.cells)
        std::ranges::stable_sort(cell, std::greater(), [&](std::size_t example) {
            return std::abs(first.probability(example) - second.probability(example));
        });
    return comparison;
}

double JudgeComparison::pValue() const
{
    return mcNemar(count(1), count(2));
}

Table JudgeComparison::table() const
{
    return {cellNames() << "first_accuracy" << "second_accuracy" << "p",
            {{count(0), count(1), count(2), count(3), percentCell(count(0) + count(1), total()),
              percentCell(count(0) + count(2), total()), pValue()}}};
}

double mcNemar(qint64 onlyFirst, qint64 onlySecond)
{
    const qint64 differing = onlyFirst + onlySecond;
    double logTerm = -double(differing) * std::numbers::ln2;
    double tail = 0;
    for (qint64 k = 0; k <= std::min(onlyFirst, onlySecond); ++k) {
        tail += std::exp(logTerm);
        logTerm += std::log(double(differing - k) / double(k + 1));
    }
    return std::min(1.0, 2 * tail);
}

Table accuracyByTrigger(Workspace &workspace, const Study &study, Progress &progress)
{
    const QStringList tasks = QStringList{""} + study.dataset->triggers();
    Table table{QStringList{"model", "all"} + study.dataset->triggers(), {}};
    for (const QString &name : study.modelNames(workspace)) {
        const Study answered = study.withModel(workspace, name, progress);
        QVariantList &row = table.rows.emplace_back(QVariantList{name});
        for (const QString &task : tasks) {
            const StudiedExamples examples =
                filterExamples(workspace, answered, answered.heldOut, {task}, progress);
            const auto isRight = [&answered](std::size_t example) { return answered.isRight(example); };
            row << percentCell(double(std::ranges::count_if(examples, isRight)), double(examples.size()));
        }
    }
    return table;
}

} // namespace semascope::presupposition
