#include "quantityevaluation.h"

#include "comparisonsets.h"
#include "extractionscore.h"
#include "leakage.h"
#include "lexiconimporter.h"
#include "tablecells.h"
#include "tablereader.h"
#include "translate.h"
#include "truevalues.h"
#include "unicode.h"

namespace semascope::quantities {

QList<ObservationFilter::Option> EvaluationRequest::options()
{
    return {{"half",
             Tr::tr("Items"),
             {{"both", Tr::tr("all")}, {"dev", Tr::tr("development half")}, {"test", Tr::tr("test half")}}},
            {"column", Tr::tr("Column of true values"), {}},
            {"unit", Tr::tr("Unit of the true values"), {}},
            {"dimension", Tr::tr("Dimension of a list of pairs"), {}},
            {"least", Tr::tr("Observations that a word needs"), {}},
            {"train", Tr::tr("Training file to audit against"), {}}};
}

EvaluationRequest EvaluationRequest::from(const QString &path, const QMap<QString, QString> &values)
{
    const int least = values["least"].toInt();
    if (least < 1 && !values["least"].isEmpty())
        throw Failure(Tr::tr("“%1” is not a number of observations.").arg(values["least"]));
    return {.path = path,
            .half = Half(options().front().indexOf(values["half"])),
            .column = values["column"],
            .unit = values["unit"],
            .dimension =
                values["dimension"].isEmpty() ? Dimension::Length : requireDimension(values["dimension"]),
            .leastCount = least < 1 ? std::nullopt : std::optional(least),
            .trainingPath = values["train"]};
}

void Evaluation::scoreItems()
{
    QStringList tests;
    QHash<QString, std::array<int, 3>> counts;
    for (const Item &item : std::as_const(items)) {
        if (!counts.contains(item.test))
            tests << item.test;
        ++counts[item.test][std::size_t(item.outcome)];
    }
    figures.columns = {"test", "items", "answered", "right", "coverage", "accuracy", "accuracy_of_all"};
    for (const QString &test : std::as_const(tests)) {
        const auto [right, wrong, unanswered] = counts[test];
        const int answered = right + wrong;
        const double all = answered + unanswered;
        figures.rows << QVariantList{test,           answered + unanswered,      answered,   right,
                                     answered / all, shareCell(right, answered), right / all};
    }
}

Table Evaluation::itemTable(bool onlyErrors) const
{
    const QStringList outcomes{Tr::tr("right"), Tr::tr("wrong"), Tr::tr("no answer")};
    Table table{{"test", "item", "expected", "found", "outcome"}, {}};
    for (const Item &item : items) {
        if (!onlyErrors || item.outcome == Outcome::Wrong)
            table.rows << QVariantList{item.test, item.subject, item.expected, item.found,
                                       outcomes[int(item.outcome)]};
    }
    return table;
}

Evaluation evaluate(const QuantityIndex &index, const EvaluationRequest &request, Progress &progress)
{
    progress.beginStage(Tr::tr("Evaluating"));
    if (!request.trainingPath.isEmpty())
        return auditLeakage(request);

    Input input(request.path);
    input.decodeText();
    if (trimmed(input.peek(256)).starts_with('['))
        return scoreExtraction(input, *lexiconOf(index.workspace()), request.half);
    SkippedRows countedLater;
    const TableReader reader(input, countedLater);
    const std::vector<TableReader::Row> sample = reader.sample();
    if (sample.empty())
        throw Failure::inFile(input.name(), Tr::tr("The file holds nothing to evaluate on."));
    if (findColumn(sample.front(), {"adjective"}))
        return evaluateAdjectives(index, request, progress);
    const auto holdsNumber = [&](const TableReader::Row &row) {
        return std::ranges::any_of(row,
                                   [&](const std::string &cell) { return reader.number(cell).has_value(); });
    };
    if (!findColumn(sample.front(), {"obj1"}) && std::ranges::any_of(sample, holdsNumber))
        return TruthComparison::of(index, request, progress).evaluation();
    return evaluateNouns(index, request, progress);
}

} // namespace semascope::quantities
