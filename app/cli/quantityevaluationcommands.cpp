#include "commands.h"

#include "leakage.h"
#include "quantityoptions.h"
#include "truevalues.h"
#include "unicode.h"

namespace semascope {
namespace {

quantities::EvaluationRequest evaluationRequestFor(const Invocation &call)
{
    return quantities::EvaluationRequest::from(call.argument(1),
                                               valuesOf(call, quantities::EvaluationRequest::options()));
}

void compareWithTruth(Invocation &call)
{
    const auto truth =
        quantities::TruthComparison::of(quantityIndexFor(call), evaluationRequestFor(call), call.progress());
    printMessage(truth.summary());
    printSkipped(truth.skipped);
    if (call.isSet("coverage")) {
        truth.coverage().writeTo(call.output());
        return;
    }
    call.output().begin({"name", "truth", "median", "unit", "count", "matched"});
    for (const auto &row : truth.rows) {
        if (row.isMatched != call.isSet("unmatched")) {
            call.output().addRow({row.name, row.truth, row.text ? row.text->summary.median() : QVariant(),
                                  baseUnit(truth.unit.dimension, toQString(truth.unit.currency)),
                                  row.text ? row.text->count.value_or(0) : 0, row.isMatched});
        }
    }
}

void evaluateQuantities(Invocation &call)
{
    if (call.isSet("repair")) {
        SkippedRows skipped;
        quantities::repairLeakage(QStringList{call.required("train")} + call.argumentsFrom(1),
                                  call.text("repair"), skipped)
            .writeTo(call.output());
        printSkipped(skipped);
        return;
    }
    if (call.argumentsFrom(1).size() > 1)
        throw UsageError(Tr::tr("Only --repair takes several files."));
    const quantities::QuantityIndex index = quantityIndexFor(call);
    quantities::EvaluationRequest request = evaluationRequestFor(call);
    request.standIn = estimatesFor(index, estimateUseOf(call), call.progress());
    const quantities::Evaluation evaluation = evaluate(index, request, call.progress());
    const bool listsItems = call.isSet("errors") || call.isSet("items");
    (listsItems ? evaluation.itemTable(call.isSet("errors")) : evaluation.figures).writeTo(call.output());
    printSkipped(evaluation.skipped);
}

} // namespace

QList<Command> quantityEvaluationCommands()
{
    using Options = QList<QCommandLineOption>;
    const Options evaluating =
        quantityFilterOptions() + commandOptionsFor(quantities::EvaluationRequest::options());
    return {
        {"quantity truth", "WS FILE", Tr::tr("Set the text's medians against a table of true values."),
         evaluating + Options{{"coverage", Tr::tr("Print the coverage by size instead.")},
                              {"unmatched", Tr::tr("Print the rows without a match instead.")}},
         compareWithTruth},
        {"quantity eval", "WS FILE...",
         Tr::tr(
             "Evaluate on comparisons, adjective scales, true values or labelled sentences; audit or repair a split."),
         evaluating + commandOptionsFor({profile::estimateOption()}) +
             Options{{"errors", Tr::tr("Print the errors instead of the figures.")},
                     {"items", Tr::tr("Print every item instead of the figures.")},
                     {"repair",
                      Tr::tr("Write --train and the files into this folder, split anew without leaks."),
                      "folder"}},
         evaluateQuantities},
    };
}

} // namespace semascope
