#include "mappinginspection.h"

#include "labelfile.h"
#include "maptraining.h"
#include "reports.h"
#include "unicode.h"
#include "vectorstore.h"

namespace semascope::mapping {
namespace {

QList<QCommandLineOption> searchChoiceOptions()
{
    return {{"retrieval",
             Tr::tr("Instead of the mapping's own: %1.").arg(Choices::of<Retrieval>().keys.join(", ")), "X"},
            {"hide-training", Tr::tr("Leave the training labels out of the search, which hides pollution.")}};
}

QList<QCommandLineOption> inspectionOptions(const QList<QCommandLineOption> &own = {})
{
    return own + searchChoiceOptions() +
           QList<QCommandLineOption>{
               {QStringList{"test", "pairs"}, Tr::tr("Test pairs, instead of the mapping's own."), "FILE"},
               {"k", Tr::tr("The length of the lists in which hubs are counted."), "N",
                QString::number(DefaultNeighbourhood)},
               {"hubs-above",
                Tr::tr("The N_k above which a word is a hub. By default it is worked out from the data."),
                "N", "0"}};
}

SearchChoice searchChoiceFrom(const Invocation &call)
{
    SearchChoice choice{.hidesTrainingLabels = call.isSet("hide-training")};
    if (call.isSet("retrieval"))
        choice.retrieval = Retrieval(call.choice("retrieval", Choices::of<Retrieval>().keys));
    return choice;
}

Inspection inspectionFrom(Invocation &call, const QString &name, QString testPairs = {})
{
    const InspectionRequest request{name, searchChoiceFrom(call), call.integer("k", 1),
                                    call.integer("hubs-above")};
    if (call.isSet("test"))
        testPairs = call.text("test");
    RowPairs test;
    if (!testPairs.isEmpty()) {
        SkippedRows skipped;
        test = loadTestPairs(call.workspace(), loadMapping(call.workspace(), name)->task, testPairs, skipped);
        printSkipped(skipped);
    }
    Inspection inspection = Inspection::load(call.workspace(), request, call.progress(), test);
    if (test.empty() && inspection.mapping->test.empty()) {
        printMessage(Tr::tr(
            "There are no test pairs (see --test), so the queries are the first %Ln source row(s) not trained on.",
            nullptr, int(inspection.evaluation.queries.size())));
    }
    return inspection;
}

Evaluation evaluationFrom(Invocation &call)
{
    return inspectionFrom(call, call.argument(1)).evaluation;
}

void printReport(const Invocation &call, const Report &report)
{
    report.withKeys().writeTo(call.output());
}

VectorRow requireRow(const VectorSpace &space, const Resource &resource, const QString &word,
                     std::size_t occurrence = 0)
{
    const std::optional<VectorRow> row = findOccurrence(space, word.toStdString(), occurrence);
    if (!row)
        throw Failure(Tr::tr("“%1” has no vector for “%2”.").arg(resource.name, word));
    return *row;
}

void listNeighbours(Invocation &call)
{
    const auto count = std::size_t(call.integer("k", 1));
    const SearchChoice choice = searchChoiceFrom(call);
    const auto trained = loadMapping(call.workspace(), call.argument(1));
    Input input(call.argument(2));
    const std::vector<std::string> words = readWordList(input);
    Rows known;
    for (const std::string &word : words) {
        if (const std::optional<VectorRow> row = trained->task.source->find(word))
            known.push_back(*row);
    }
    const std::vector<Ranking> rankings = loadRetriever(call.workspace(), *trained, choice, call.progress())
                                              ->search(known, count, call.progress());

    call.output().begin({"query", "neighbours"});
    auto ranking = rankings.begin();
    for (const std::string &word : words) {
        QStringList neighbours;
        for (const ScoredRow &answer : trained->task.source->find(word) ? *ranking++ : Ranking())
            neighbours << toQString(trained->task.target->label(answer.row));
        call.output().addRow({toQString(word), neighbours});
    }
}

void evaluateMap(Invocation &call)
{
    const Inspection inspection = inspectionFrom(call, call.argument(1), call.argument(2));
    printReport(call, figuresReport(inspection.evaluation));
}

void showQuery(Invocation &call)
{
    const Inspection inspection = inspectionFrom(call, call.argument(1));
    const Evaluation &evaluation = inspection.evaluation;
    const VectorRow source = requireRow(*evaluation.task().source, inspection.mapping->from, call.argument(2),
                                        std::size_t(call.integer("item", 1) - 1));
    const Neighbourhood around = Neighbourhood::of(inspection, source, evaluation.k);
    if (around.intruder)
        printMessage(Tr::tr("Its intruder is “%1”.").arg(evaluation.targetLabel(around.intruder->row)));
    printReport(call, call.isSet("training") ? trainingPairsReport(evaluation.task(), around.nearestTraining)
                                             : answersReport(evaluation, around));
}

void showChimera(Invocation &call)
{
    const auto trained = loadMapping(call.workspace(), call.argument(1));
    printReport(call, trainingPairsReport(trained->task,
                                          chimeraOf(*trained, requireRow(*trained->task.target, trained->to,
                                                                         call.argument(2)))));
}

void listHubs(Invocation &call)
{
    const Inspection inspection = inspectionFrom(call, call.argument(1));
    const Evaluation &evaluation = inspection.evaluation;
    if (!call.argument(2).isEmpty()) {
        const VectorRow hub = requireRow(*evaluation.task().target, inspection.mapping->to, call.argument(2));
        printReport(call, queriesReport(evaluation, evaluation.queriesCapturedBy(hub, evaluation.k)));
    } else if (call.isSet("histogram")) {
        printReport(call, occurrencesReport(evaluation));
    } else {
        const Centrality centrality =
            Centrality::of(evaluation.retriever->space(), evaluation.queries, evaluation.counts);
        printMessage(
            Tr::tr(
                "A hub has an N_k above %L1. Spearman's correlation of N_k with the distance from the centre is %L2.")
                .arg(evaluation.hubsAbove)
                .arg(centrality.correlation, 0, 'f', 2));
        printReport(call,
                    hubsReport(evaluation, centrality, rowsAbove(evaluation.counts, evaluation.hubsAbove)));
    }
}

void listPollution(Invocation &call)
{
    const int by = call.choice("by", {"k", "size", "label"});
    const Evaluation evaluation = evaluationFrom(call);
    if (by == 2)
        printReport(call, pollutersReport(evaluation, worstPolluters(evaluation)));
    else
        printReport(call, pollutionReport(by == 0 ? pollutionByDepth(evaluation)
                                                  : pollutionBySearchSize(evaluation, call.progress())));
}

void listOutcomes(Invocation &call)
{
    const Evaluation evaluation = evaluationFrom(call);
    const auto isListed = [&](std::size_t query) {
        return call.isSet("all") || evaluation.outcome(query) != Outcome::Right;
    };
    printReport(call, queriesReport(evaluation, evaluation.queriesWhere(isListed)));
}

void compareMaps(Invocation &call)
{
    const Evaluation before = evaluationFrom(call);
    const Evaluation after = inspectionFrom(call, call.argument(2)).evaluation;
    printReport(call, changesReport(before, after, changesBetween(before, after)));
}

void checkSeenLabels(Invocation &call)
{
    Workspace &workspace = call.workspace();
    const auto trained = loadMapping(workspace, call.argument(1));
    const auto examples =
        loadSpace(workspace, call.argument(2).isEmpty() ? trained->from.id
                                                        : requireSpace(workspace, call.argument(2)).id);
    const RetrievalSettings retrieval =
        loadRetriever(workspace, *trained, searchChoiceFrom(call), call.progress())->settings();
    printReport(call, seenLabelsReport(SeenLabelCheck::run(*trained, retrieval, *examples, call.progress())));
}

} // namespace

QList<Command> inspectionCommands()
{
    const QCommandLineOption count("k", Tr::tr("How many neighbours."), "N", "10");
    return {
        {"mapping neighbours", "WS M WORDS_FILE", Tr::tr("Lists each word's nearest answers, best first."),
         searchChoiceOptions() << count, listNeighbours},
        {"mapping eval", "WS M [PAIRS]", Tr::tr("Measures precision, hubness and pollution, in percent."),
         inspectionOptions(), evaluateMap},
        {"mapping show", "WS M WORD",
         Tr::tr("Lists one query's answers, with gold, training labels and hubs marked."),
         inspectionOptions({{"item", Tr::tr("Which of several rows with this label."), "N", "1"},
                            {"training", Tr::tr("List the nearest training pairs instead.")}}),
         showQuery},
        {"mapping chimera",
         "WS M WORD",
         Tr::tr("Lists the training pairs that a word's chimera is averaged from."),
         {},
         showChimera},
        {"mapping hubs", "WS M [HUB]", Tr::tr("Lists the hubs, or the queries that one captures."),
         inspectionOptions({{"histogram", Tr::tr("Count the words with each N_k instead.")}}), listHubs},
        {"mapping pollution", "WS M",
         Tr::tr("Measures pollution beside its chance level, or lists the polluting labels."),
         inspectionOptions({{"by", Tr::tr("k, size or label."), "X", "k"}}), listPollution},
        {"mapping errors", "WS M", Tr::tr("Sorts the errors into pollution, hub, near miss and other."),
         inspectionOptions({{"all", Tr::tr("List the right answers too.")}}), listOutcomes},
        {"mapping compare", "WS M M2", Tr::tr("Lists what the second mapping fixed and broke."),
         inspectionOptions(), compareMaps},
        {"mapping seen", "WS M [EXAMPLES]",
         Tr::tr("Measures what a correction against training labels costs on new examples of them."),
         searchChoiceOptions(), checkSeenLabels},
    };
}

} // namespace semascope::mapping
