#include "commands.h"
#include "mappinginspection.h"
#include "maptraining.h"
#include "reports.h"
#include "vectorexport.h"
#include "vectorstore.h"
#include "wordvectors.h"

namespace semascope::mapping {
namespace {

constexpr auto AutomaticChoice = "auto";

template <typename Enum>
std::optional<Enum> chosenUnlessAutomatic(const Invocation &call, const QString &option)
{
    const int index = call.choice(option, QStringList{AutomaticChoice} + Choices::of<Enum>().keys);
    return index == 0 ? std::nullopt : std::optional(Enum(index - 1));
}

/// Leaves \a setting as it is if the option is absent. Says whether it was there.
bool takeSetting(const Invocation &call, const QString &option, double &setting, double most)
{
    if (!call.isSet(option))
        return false;
    setting = call.number(option);
    if (setting < 0 || setting > most)
        throw UsageError(Tr::tr("--%1 must be from 0 to %2.").arg(option).arg(most));
    return true;
}

bool takeSetting(const Invocation &call, const QString &option, int &setting, int most)
{
    if (!call.isSet(option))
        return false;
    setting = call.integer(option, 1);
    if (setting > most)
        throw UsageError(Tr::tr("--%1 must be from 1 to %2.").arg(option).arg(most));
    return true;
}

std::optional<MapSettings> methodFrom(const Invocation &call)
{
    const std::optional<Method> method =
        call.isSet("matrix") ? Method::Matrix : chosenUnlessAutomatic<Method>(call, "method");
    MapSettings settings = MapSettings::plain(method.value_or(Method::Ridge));
    const std::optional<Preparation> preparation = chosenUnlessAutomatic<Preparation>(call, "preparation");
    settings.preparation = preparation.value_or(settings.preparation);
    const QList<bool> given{preparation.has_value(),
                            takeSetting(call, "lambda", settings.lambda, 1e6),
                            takeSetting(call, "whiten-targets", settings.targetWhitening, 1),
                            takeSetting(call, "reweighting", settings.reweighting, 4),
                            takeSetting(call, "chimeras", settings.chimeras, 100),
                            takeSetting(call, "margin", settings.margin, 2),
                            takeSetting(call, "negatives", settings.negatives, 1000),
                            takeSetting(call, "rate", settings.rate, 10),
                            takeSetting(call, "epochs", settings.epochs, 10'000)};
    if (!method && given.contains(true))
        throw UsageError(Tr::tr("Settings of a map go with --method."));
    return method ? std::optional(settings) : std::nullopt;
}

std::optional<RetrievalSettings> retrievalFrom(const Invocation &call)
{
    const std::optional<Retrieval> retrieval = chosenUnlessAutomatic<Retrieval>(call, "retrieval");
    RetrievalSettings settings{.retrieval = retrieval.value_or(Retrieval::Cosine)};
    const QList<bool> given{takeSetting(call, "hub-weight", settings.hubWeight, 4),
                            takeSetting(call, "hub-neighbours", settings.hubNeighbours, 100),
                            takeSetting(call, "beta", settings.beta, 1000),
                            takeSetting(call, "frequency-weight", settings.frequencyWeight, 1),
                            takeSetting(call, "training-penalty", settings.trainingPenalty, 2)};
    if (!retrieval && given.contains(true))
        throw UsageError(Tr::tr("Settings of a retrieval go with --retrieval."));
    if (settings.beta == 0)
        throw UsageError(Tr::tr("--beta must be above 0."));
    return retrieval ? std::optional(settings) : std::nullopt;
}

void trainMap(Invocation &call)
{
    // With a table of pairs, all of it is learned from unless the user says otherwise.
    double heldOutPercent = call.isSet("pairs") ? 0 : 25;
    takeSetting(call, "hold-out", heldOutPercent, 90);
    const TrainingRequest request{.name = call.required("name"),
                                  .from = call.required("from"),
                                  .to = call.required("to"),
                                  .pairs = call.text("pairs"),
                                  .testPairs = call.text("test"),
                                  .heldOut = heldOutPercent / 100,
                                  .method = methodFrom(call),
                                  .retrieval = retrievalFrom(call),
                                  .isTuned = call.isSet("tune"),
                                  .seed = call.integer("seed"),
                                  .matrixFile = call.text("matrix"),
                                  .trainingLabelsFile = call.text("training-labels"),
                                  .replaces = call.isSet("replace")};
    const TrainingResult result = trainMapping(call.workspace(), request, call.progress());
    printSkipped(result.skipped);
    printMessage(result.summary);

    const auto trained = loadMapping(call.workspace(), request.name);
    call.output().begin({"name", "pairs", "test_pairs", "method", "retrieval", "validation_p_at_1"});
    call.output().addRow({request.name, result.resource.items, qint64(trained->test.size()),
                          keyOf(trained->settings.method), keyOf(trained->retrieval.retrieval),
                          trained->candidates.isEmpty()
                              ? QVariant()
                              : inPercent(trained->candidates.first().score.precision)});
}

template <typename Enum>
QCommandLineOption choiceOption(const QString &name, const QString &description)
{
    return {name, description.arg(Choices::of<Enum>().keys.join(", ")), "X", AutomaticChoice};
}

QList<QCommandLineOption> mapTrainingOptions()
{
    return {
        {"name", Tr::tr("The mapping's name."), "M"},
        {"from", Tr::tr("The space of the queries."), "A"},
        {"to", Tr::tr("The space that is searched."), "B"},
        {"pairs",
         Tr::tr(
             "Training pairs, or a list of labels that both spaces have. Without it, rows are paired by label."),
         "FILE"},
        {"test", Tr::tr("Test pairs, which the inspectors then use."), "FILE"},
        {"hold-out", Tr::tr("Without --test, the percentage kept for testing: 0 with --pairs, otherwise 25."),
         "N"},
        choiceOption<Method>("method", Tr::tr("%1. By default the best on validation pairs.")),
        choiceOption<Retrieval>(
            "retrieval",
            Tr::tr("%1. By default cosine for a named method, otherwise the best on validation pairs.")),
        {"tune", Tr::tr("Choose a named method's settings and retrieval on validation pairs.")},
        {"matrix", Tr::tr("Train nothing, and multiply the queries by this matrix."), "FILE"},
        {"training-labels", Tr::tr("The labels that your own model was trained on, one to a line."), "FILE"},
        choiceOption<Preparation>("preparation", Tr::tr("What is done to both spaces first: %1.")),
        {"lambda", Tr::tr("The ridge penalty (1)."), "X"},
        {"whiten-targets", Tr::tr("How far the target space is whitened, from 0 to 1 (0)."), "X"},
        {"reweighting", Tr::tr("The whitened map's weight on its best axes (0.5)."), "X"},
        {"chimeras", Tr::tr("Add chimeras, each the mean of this many training labels' inputs."), "N"},
        {"margin", Tr::tr("The ranking margin (0.4)."), "X"},
        {"negatives", Tr::tr("Random negatives for each pair (10)."), "N"},
        {"rate", Tr::tr("Adagrad's learning rate (0.05)."), "X"},
        {"epochs", Tr::tr("By default as many as do best on validation pairs."), "N"},
        {"hub-weight", Tr::tr("How strongly CSLS lowers hubs (1)."), "X"},
        {"hub-neighbours", Tr::tr("The neighbours on which CSLS measures a hub (10)."), "N"},
        {"beta", Tr::tr("The inverted softmax's inverse temperature (30)."), "X"},
        {"frequency-weight", Tr::tr("How strongly answers rarer than the query are lowered (0)."), "X"},
        {"training-penalty", Tr::tr("Taken off the score of every training label (0)."), "X"},
        {"seed", Tr::tr("For the splits and for ranking."), "N", "1"},
        {"replace", Tr::tr("Replace a mapping of the same name.")},
    };
}

void listTried(Invocation &call)
{
    candidatesReport(loadMapping(call.workspace(), call.argument(1))->candidates)
        .withKeys()
        .writeTo(call.output());
}

void listCurves(Invocation &call)
{
    const auto trained = loadMapping(call.workspace(), call.argument(1));
    curvesReport(QList{trained->curve} +
                 MethodComparison::load(call.workspace(), trained->resource.id).curves)
        .withKeys()
        .writeTo(call.output());
}

void compareMethods(Invocation &call)
{
    const auto trained = loadMapping(call.workspace(), call.argument(1));
    MethodComparison comparison = MethodComparison::load(call.workspace(), trained->resource.id);
    if (comparison.rows.isEmpty()) {
        comparison = MethodComparison::run(*trained, call.progress());
        if (!call.workspace().file().isReadOnly)
            comparison.store(call.workspace(), trained->resource.id);
    }
    comparisonReport(comparison).withKeys().writeTo(call.output());
}

void printFiles(Invocation &call, const QStringList &files)
{
    call.output().begin({"file"});
    for (const QString &file : files)
        call.output().addRow({file});
}

void exportMap(Invocation &call)
{
    printFiles(call, exportMapped(*loadMapping(call.workspace(), call.argument(1)), call.argument(2),
                                  call.progress()));
}

void buildVectors(Invocation &call)
{
    const Resource built = buildWordVectors(
        call.workspace(),
        {call.required("name"), call.text("in"), call.integer("dimensions", 1), call.integer("window", 1),
         call.integer("min-count", 1), call.integer("max-words", 2), call.integer("seed")},
        call.progress());
    call.output().begin({"name", "kind", "items", "dimensions"});
    call.output().addRow({built.name, built.kind, built.items, built.settings["dimensions"].toInteger()});
}

QList<QCommandLineOption> wordVectorOptions()
{
    const WordVectorRequest usual;
    return {{"name", Tr::tr("The new space's name."), "NAME"},
            scopeOption(),
            {"dimensions", Tr::tr("The length of the vectors."), "N", QString::number(usual.dimensions)},
            {"window", Tr::tr("Words of context on each side."), "N", QString::number(usual.window)},
            {"min-count", Tr::tr("Rarer words are left out."), "N", QString::number(usual.minCount)},
            {"max-words", Tr::tr("The most frequent ones are taken."), "N", QString::number(usual.maxWords)},
            {"seed", Tr::tr("For thinning out frequent words."), "N", QString::number(usual.seed)}};
}

void exportVectors(Invocation &call)
{
    const Resource space = requireSpace(call.workspace(), call.argument(1));
    printFiles(call, exportSpace(call.workspace(), space, call.argument(2),
                                 call.isSet("half") ? Precision::Half : Precision::Single));
}

QList<Command> trainingCommands()
{
    return {
        {"vectors build", "WS", Tr::tr("Builds word vectors from corpora."), wordVectorOptions(),
         buildVectors},
        {"vectors export",
         "WS NAME FILE.npy",
         Tr::tr("Saves a space, with its labels and any thumbnails beside it."),
         {{"half", Tr::tr("In 16-bit numbers.")}},
         exportVectors},
        {"mapping train", "WS",
         Tr::tr("Learns a map from one space to another, or sets up your own for inspection."),
         mapTrainingOptions(), trainMap},
        {"mapping tried",
         "WS M",
         Tr::tr("Lists the settings that training tried on validation pairs, best first."),
         {},
         listTried},
        {"mapping curves", "WS M", Tr::tr("Prints the learning curves."), {}, listCurves},
        {"mapping methods",
         "WS M",
         Tr::tr("Trains every method on the mapping's pairs, and tests each with every retrieval."),
         {},
         compareMethods},
        {"mapping export",
         "WS M FILE.npy",
         Tr::tr("Saves the mapped vectors, with their labels beside them."),
         {},
         exportMap},
    };
}

} // namespace
} // namespace semascope::mapping

QList<semascope::Command> semascope::mappingCommands()
{
    return mapping::trainingCommands() + mapping::inspectionCommands();
}
