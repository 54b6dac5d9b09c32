#include "commands.h"
#include "datasetbuilder.h"
#include "datasetexport.h"
#include "modelaccuracy.h"
#include "textpredictions.h"
#include "triggerlists.h"
#include "triggertraining.h"

namespace semascope {
namespace {

using presupposition::Dataset;
using presupposition::Split;

QCommandLineOption triggerDatasetOption()
{
    return {"dataset", Tr::tr("The dataset; by default the newest."), "NAME"};
}

QCommandLineOption triggerTaskOption()
{
    return {"task", Tr::tr("Only this trigger and its negatives."), "TRIGGER"};
}

QCommandLineOption heldOutSplitOption()
{
    return {"split", Tr::tr("Which examples: dev or test."), "SPLIT", "test"};
}

Split heldOutSplit(const Invocation &call)
{
    return call.choice("split", {"dev", "test"}) == 0 ? Split::Development : Split::Test;
}

QString triggerTask(const Invocation &call)
{
    return call.text("task") == "all" ? QString() : call.text("task").toLower();
}

Resource storeTriggerDataset(Invocation &call, const presupposition::DatasetRequest &request)
{
    const presupposition::DatasetResult made =
        presupposition::makeDataset(call.workspace(), request, call.progress());
    printMessage(Tr::tr("The dataset “%1” has %Ln example(s).", nullptr, int(made.resource.items))
                     .arg(made.resource.name) +
                 ' ' + Tr::tr("They are drawn from %Ln use(s) of a trigger.", nullptr, int(made.uses)) + ' ' +
                 Tr::tr("%Ln drawn use(s) found no negative.", nullptr, int(made.unmatched)));
    return made.resource;
}

/// The dataset that the command names. A workspace without any gets the usual one.
Resource datasetOrNew(Invocation &call)
{
    Workspace &workspace = call.workspace();
    if (call.isSet("dataset") || !workspace.resources(presupposition::DatasetKind).isEmpty())
        return Dataset::named(workspace, call.text("dataset"));
    return storeTriggerDataset(
        call, {.name = workspace.freeName("triggers"), .scope = Scope::named(workspace, {})});
}

void makeTriggerDataset(Invocation &call)
{
    presupposition::DatasetRequest request{.size = call.integer("size"),
                                           .equalShares = call.isSet("equal"),
                                           .morePositives = call.integer("more"),
                                           .negatives = call.integer("negatives", 1),
                                           .seed = unsigned(call.integer("seed"))};
    for (const QString &trigger : call.texts("trigger"))
        request.triggers << trigger.toLower();
    request.name = call.isSet("name") ? call.text("name") : call.workspace().freeName(request.name);
    request.scope = presupposition::unitedScope(call.workspace(), call.texts("in"));
    const Resource made = storeTriggerDataset(call, request);
    presupposition::datasetSummary(*Dataset::of(call.workspace(), made)).writeTo(call.output());
}

void exportTriggerDataset(Invocation &call)
{
    const int split = call.choice("split", presupposition::splitNames() << "all");
    const auto dataset =
        Dataset::of(call.workspace(), Dataset::named(call.workspace(), call.text("dataset")));
    const auto write = [&](TableSink &sink) {
        presupposition::writeDataset(call.workspace(), *dataset, triggerTask(call),
                                     call.text("split") == "all" ? std::nullopt : std::optional(Split(split)),
                                     sink, call.progress());
    };
    if (call.argument(1).isEmpty()) {
        write(call.output());
        return;
    }
    CsvWriter file(call.argument(1));
    write(file);
    file.commit();
}

void probeTriggerTraces(Invocation &call)
{
    const Split split = heldOutSplit(call);
    const auto dataset =
        Dataset::of(call.workspace(), Dataset::named(call.workspace(), call.text("dataset")));
    presupposition::traceTable(*dataset, split, call.progress()).writeTo(call.output());
}

void printLatestPoint(const presupposition::TrainingCurve &curve)
{
    if (curve.isEmpty())
        return;
    const presupposition::CurvePoint &point = curve.last();
    printMessage(Tr::tr("Epoch %1: loss %2 in training and %3 in development, accuracy %4%")
                     .arg(point.epoch, 0, 'f', 2)
                     .arg(point.trainingLoss, 0, 'f', 4)
                     .arg(point.loss, 0, 'f', 4)
                     .arg(100 * point.accuracy, 0, 'f', 2));
}

void trainTriggerModel(Invocation &call)
{
    presupposition::TrainingRequest request{
        .name = call.text("name"),
        .task = triggerTask(call),
        .kind = presupposition::ModelKind(call.choice("model", presupposition::modelKindNames())),
        .usesTags = !call.isSet("no-pos"),
        .units = call.isSet("units") ? call.integer("units", 1) : 0,
        .vectors = call.text("vectors"),
        .epochs = call.isSet("epochs") ? call.integer("epochs", 1) : 0,
        .patience = call.integer("patience", 1),
        .seed = unsigned(call.integer("seed"))};
    Workspace &workspace = call.workspace();
    Resource model;
    if (call.isSet("resume")) {
        model = presupposition::unfinishedModel(workspace, request.name);
        model = presupposition::resumeTraining(workspace, model, call.progress(), printLatestPoint);
    } else {
        request.dataset = datasetOrNew(call).name;
        model = presupposition::trainModel(workspace, request, call.progress(), printLatestPoint);
    }
    printMessage(Tr::tr("Accuracy on the development split, in per cent:"));
    presupposition::accuracyTable(workspace, workspace.resource(model.uses.front()), {model.name},
                                  Split::Development, call.progress())
        .writeTo(call.output());
}

void predictTriggers(Invocation &call)
{
    const presupposition::TextPredictionOptions options{call.isSet("separate-lines"), call.isSet("best"),
                                                        call.number("least")};
    const QString name =
        call.isSet("model") ? call.text("model") : presupposition::preferredModel(call.workspace());
    const auto model = presupposition::TriggerModel::named(call.workspace(), name);
    if (!call.isSet("model") && name != presupposition::ShippedModelName)
        printMessage(
            Tr::tr("Predicting with “%1”. For the model that comes with the program, add --model %2.")
                .arg(name, presupposition::ShippedModelName));
    const presupposition::TriggerFinder finder(
        presupposition::TriggerInventory::of(call.workspace()).triggers);
    Input input(call.argument(1));
    presupposition::writeSuggestions(input, *model, finder, options, call.output(), call.progress());
}

void evaluateTriggerModels(Invocation &call)
{
    const Split split = heldOutSplit(call);
    const Resource dataset = datasetOrNew(call);
    const QStringList names = call.argument(1).isEmpty()
                                  ? presupposition::predictorNames(call.workspace(), dataset)
                                  : call.argumentsFrom(1);
    presupposition::accuracyTable(call.workspace(), dataset, names, split, call.progress())
        .writeTo(call.output());
}

void saveTriggerModel(Invocation &call)
{
    const Resource model = call.workspace().require(call.argument(1), presupposition::TriggerModelKind);
    saveFile(call.argument(2), presupposition::modelBytes(call.workspace(), model));
}

} // namespace

QList<Command> triggerModelCommands()
{
    const QCommandLineOption seed{"seed", Tr::tr("Another number gives another random draw."), "N", "1"};
    return {
        {"triggers dataset",
         "WS",
         Tr::tr("Makes a dataset of passages with and without a trigger."),
         {{"name", Tr::tr("The dataset's name."), "NAME"},
          {"in", Tr::tr("Only from this corpus or sub-corpus; may be repeated."), "NAME"},
          {"trigger", Tr::tr("Only this trigger; may be repeated."), "TRIGGER"},
          {"size", Tr::tr("The most examples, or 0 for all that there are."), "N",
           QString::number(presupposition::DatasetRequest().size)},
          {"equal", Tr::tr("Give every trigger as many examples as the rarest has.")},
          {"more", Tr::tr("Add up to so many positives to the training split."), "N", "0"},
          {"negatives", Tr::tr("So many negatives for each positive of the training split."), "N", "1"},
          seed},
         makeTriggerDataset},
        {"triggers export",
         "WS [FILE.csv]",
         Tr::tr("Prints or saves the examples of a dataset."),
         {triggerDatasetOption(),
          triggerTaskOption(),
          {"split", Tr::tr("Which examples: train, dev, test or all."), "SPLIT", "all"}},
         exportTriggerDataset},
        {"triggers traces",
         "WS",
         Tr::tr("Measures what case and punctuation beside the deleted trigger give away."),
         {triggerDatasetOption(), heldOutSplitOption()},
         probeTriggerTraces},
        {"triggers train",
         "WS",
         Tr::tr("Trains a model of where triggers stand. After Ctrl+C it can be resumed."),
         {{"name", Tr::tr("The model's name. One of that name is replaced."), "NAME"},
          triggerDatasetOption(),
          triggerTaskOption(),
          {"model", Tr::tr("One of: %1.").arg(presupposition::modelKindNames().join(", ")), "KIND",
           "default"},
          {"no-pos", Tr::tr("Use the words alone, without tags or trees.")},
          {"units", Tr::tr("The LSTM's units in each direction, or the filters of each width."), "N"},
          {"vectors", Tr::tr("Take fixed word vectors from this space."), "NAME"},
          {"epochs", Tr::tr("The most passes through the training split."), "N"},
          {"patience", Tr::tr("Stop after so many points of the curve without a better one."), "N",
           QString::number(presupposition::TrainingRequest().patience)},
          seed,
          {"resume", Tr::tr("Go on with a cancelled training: the one that --name names, or the latest.")}},
         trainTriggerModel},
        {"triggers predict",
         "WS FILE",
         Tr::tr("Says for each word of a text how likely a trigger is to modify it."),
         {{"model", Tr::tr("By default the newest of the default kind, or else the built-in one."), "NAME"},
          {"least", Tr::tr("Only words with at least this probability."), "P", "0"},
          {"best", Tr::tr("Only the likeliest word of each line.")},
          {"separate-lines", Tr::tr("Take each line as a text of its own.")}},
         predictTriggers},
        {"triggers eval",
         "WS [MODEL...]",
         Tr::tr("Gives the accuracy of models and imported predictions, by trigger."),
         {triggerDatasetOption(), heldOutSplitOption()},
         evaluateTriggerModels},
        {"triggers save",
         "WS MODEL FILE",
         Tr::tr("Saves a trained model in the format of the built-in one."),
         {},
         saveTriggerModel},
    };
}

} // namespace semascope
