#include "analyses.h"
#include "commands.h"
#include "input.h"
#include "interruption.h"
#include "merging.h"
#include "newworkspace.h"
#include "parallelimporter.h"
#include "parallelstore.h"
#include "parserstore.h"
#include "passstate.h"
#include "resourceremoval.h"
#include "secondpass.h"
#include "sharing.h"
#include "workspacereport.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QThreadPool>

namespace semascope {
namespace {

/// Each importer's options, the shared ones once.
QList<ImportOption> importOptions()
{
    QList<ImportOption> options{
        {ParserOption, Tr::tr("Parse with this trained parser instead of the English one")},
        {NoParseOption, Tr::tr("Only read and index a corpus; `parse` does the rest"),
         ImportOption::Type::Flag}};
    for (const Importer *importer : importers()) {
        for (const ImportOption &option : importer->options()) {
            if (const auto known = std::ranges::find(options, option.key, &ImportOption::key);
                known != options.end())
                known->choices += option.choices;
            else
                options << option;
        }
    }
    return options;
}

QStringList choicesOf(const ImportOption &option)
{
    QStringList values;
    for (const auto &[value, label] : option.choices) {
        if (option.type == ImportOption::Type::Choice && !value.isEmpty() && !values.contains(value))
            values << value;
    }
    return values;
}

QStringList importKinds()
{
    QStringList kinds;
    for (const Importer *importer : importers())
        kinds << importer->kind();
    return kinds;
}

QCommandLineOption threadsOption()
{
    return {"threads", Tr::tr("How many threads tag, parse and extract, instead of one for each core."), "N"};
}

void limitThreads(const Invocation &call)
{
    if (call.isSet("threads"))
        QThreadPool::globalInstance()->setMaxThreadCount(
            std::min(call.integer("threads", 1), QThread::idealThreadCount()));
}

QList<QCommandLineOption> addOptions()
{
    QList<QCommandLineOption> options{
        {"name", Tr::tr("The resource's name, instead of the file's."), "NAME"},
        {"kind",
         Tr::tr("What the file holds, if it is not to be detected: %1.").arg(importKinds().join(", ")),
         "KIND"},
        {"origin", Tr::tr("Where the data comes from, instead of the file's name."), "TEXT"},
        {"licence", Tr::tr("The licence and credit to record."), "TEXT"},
        threadsOption()};
    for (const ImportOption &option : importOptions()) {
        const QStringList choices = choicesOf(option);
        options.emplace_back(option.key,
                             choices.isEmpty() ? option.label
                                               : Tr::tr("%1: %2").arg(option.label, choices.join(", ")),
                             option.type == ImportOption::Type::Flag ? "" : "VALUE");
    }
    return options;
}

void printResources(Invocation &call, const QList<Resource> &resources)
{
    call.output().begin({"name", "kind", "items", "tokens", "state", "origin", "licence"});
    for (const Resource &resource : resources) {
        call.output().addRow({resource.name, resource.kind, resource.items,
                              resource.settings["tokens"].toVariant(), describeState(resource),
                              resource.origin, resource.licence});
    }
}

/// A file is read twice, to tell its kind and to add it, which a pipe does not allow.
QString spoolStandardInput(const QTemporaryDir &folder)
{
    QFile copy(folder.filePath("stdin"));
    bool isWritten = copy.open(QIODevice::WriteOnly);
    for (Input input("-"); isWritten && !input.atEnd();) {
        const std::string_view bytes = input.peek(std::size_t(1) << 20);
        isWritten = copy.write(bytes.data(), qint64(bytes.size())) >= 0;
        input.skip(bytes.size());
    }
    if (!isWritten || !copy.flush())
        throw Failure::inFile(copy.fileName(), copy.errorString());
    return copy.fileName();
}

ImportRequest requestFrom(const Invocation &call)
{
    ImportRequest request{
        .name = call.text("name"), .licence = call.text("licence"), .origin = call.text("origin")};
    for (const ImportOption &option : importOptions()) {
        if (!call.isSet(option.key))
            continue;
        if (const QStringList choices = choicesOf(option); !choices.isEmpty())
            call.choice(option.key, choices);
        request.options[option.key] = option.type == ImportOption::Type::Flag ? "yes" : call.text(option.key);
    }
    return request;
}

/// The files that each make a resource. Two that each hold one language of a parallel corpus make one
/// together.
QStringList filesToAdd(const Invocation &call, ImportRequest &request)
{
    QStringList files = call.argumentsFrom(1);
    if (call.text("kind") == translation::ParallelKind && files.size() == 2 && !files.contains("-") &&
        !call.isSet(translation::paralleloption::Target) && !translation::holdsBothLanguages(files.first()))
        request.options[translation::paralleloption::Target] = files.takeLast();
    if (call.isSet("name") && files.size() > 1)
        throw UsageError(Tr::tr("--name goes with one file or folder."));
    return files;
}

const Importer &importerFor(const Invocation &call, const QString &path)
{
    if (call.isSet("kind"))
        return *importers().at(call.choice("kind", importKinds()));
    if (call.isSet(translation::paralleloption::Target) || call.isSet(translation::paralleloption::Links))
        return importerOfKind(translation::ParallelKind);
    return detectImporter(path);
}

/// Repeating a killed `add` is the natural way to go on with it, but another file may have the same name.
void refuseIfHalfAdded(Workspace &workspace, const QString &name)
{
    const std::optional<Resource> held = workspace.find(name);
    if (held && held->kind == CorpusKind && !PassState::of(*held).isComplete())
        throw Failure(
            Tr::tr(
                "The workspace already has a corpus called “%1”, whose parsing is not finished. Go on with “parse”, or choose another name.")
                .arg(name));
}

/// All the files or none.
QList<Resource> addFiles(Invocation &call)
{
    ImportRequest request = requestFrom(call);
    const QTemporaryDir spool;
    QList<std::pair<QString, const Importer *>> files;
    for (const QString &argument : filesToAdd(call, request)) {
        const QString path = argument == "-" ? spoolStandardInput(spool) : argument;
        files.emplace_back(path, &importerFor(call, path));
    }

    QList<Resource> added;
    addToWorkspaceAt(call.argument(0), [&](Workspace &workspace) {
        if (call.isSet(ParserOption))
            workspace.require(call.text(ParserOption), ParserKind);
        try {
            for (const auto &[file, importer] : std::as_const(files)) {
                request.path = file;
                refuseIfHalfAdded(workspace, request.resource(importer->kind()).name);
                const ImportResult result = importer->add(workspace, request, call.progress());
                printSkipped(result.skipped);
                added << result.resource;
            }
        } catch (...) {
            while (!added.isEmpty())
                workspace.remove(added.takeLast());
            throw;
        }
    });
    return added;
}

void add(Invocation &call)
{
    limitThreads(call);
    QList<Resource> added = addFiles(call);

    QList<Resource> corpora = added;
    corpora.removeIf([](const Resource &resource) { return resource.kind != CorpusKind; });
    if (!call.isSet(NoParseOption) && !corpora.isEmpty())
        runSecondPass(call.workspace(), corpora, call.progress());
    for (Resource &resource : added)
        resource = call.workspace().resource(resource.id);
    printResources(call, added);
}

void info(Invocation &call)
{
    printResources(call, call.workspace().resources());
}

void parse(Invocation &call)
{
    limitThreads(call);
    QList<Resource> corpora;
    for (const Scope::Part &part : call.scope().parts)
        corpora << part.corpus;
    runSecondPass(call.workspace(), corpora, call.progress(),
                  call.isSet("again") ? Extraction::Anew : Extraction::Resume);
    info(call);
}

void check(Invocation &call)
{
    checkWorkspace(call.workspace(), call.progress());
    info(call);
}

void removeNamedResource(Invocation &call)
{
    const Resource resource = call.workspace().require(call.argument(1));
    removeResource(call.workspace(), resource);
    call.output().begin({"name", "kind", "items"});
    call.output().addRow({resource.name, resource.kind, resource.items});
}

QString newFileNamedBy(const Invocation &call)
{
    if (QFileInfo::exists(call.argument(1)))
        throw Failure::inFile(call.argument(1), Tr::tr("The file exists already."));
    return call.argument(1);
}

void copyWorkspace(Invocation &call)
{
    call.progress().beginStage(Tr::tr("Saving a copy"));
    const Interruption interruption(call.progress());
    call.workspace().saveCopy(newFileNamedBy(call));
}

void mergeIntoNew(Invocation &call)
{
    limitThreads(call);
    const MergedWorkspace merged = mergeWorkspaces(call.argumentsFrom(1), call.argument(0), call.progress());
    for (const QString &note : merged.notes)
        printMessage(note);
    printResources(call, merged.resources);
}

void exportResults(Invocation &call)
{
    if (call.isSet("without-text") == call.isSet("evidence-only"))
        throw UsageError(
            Tr::tr("Give either --without-text or --evidence-only. For the whole workspace, use `copy`."));
    const ExcerptExtent extent =
        call.isSet("evidence-only") ? ExcerptExtent::Sentence : ExcerptExtent::Finding;
    const QList<SharingOutcome> outcomes =
        shareResults(call.workspace(), newFileNamedBy(call), extent, call.progress());
    call.output().begin({"name", "kind", "shared", "outcome"});
    for (const SharingOutcome &outcome : outcomes)
        call.output().addRow(
            {outcome.resource.name, outcome.resource.kind, !outcome.isLeftOut(), outcome.describe()});
}

void listLabels(Invocation &call)
{
    writeLabels(call.workspace(), call.output());
}

} // namespace

QList<Command> workspaceCommands()
{
    return {
        {"add", "WS FILE...",
         Tr::tr("Adds each file or folder as a resource, making the workspace if need be."), addOptions(),
         add},
        {"parse",
         "WS",
         Tr::tr("Goes on with tagging, parsing and extracting where it stopped."),
         {scopeOption(), {"again", Tr::tr("Extract anew, after a change of rules.")}, threadsOption()},
         parse},
        {"info", "WS", Tr::tr("Lists the resources."), {}, info},
        {"check", "WS", Tr::tr("Looks for damage, and lists the resources."), {}, check},
        {"remove", "WS NAME", Tr::tr("Removes a resource. Labels stay."), {}, removeNamedResource},
        {"copy",
         "WS OUT",
         Tr::tr("Saves a compact copy, even while the workspace is in use."),
         {},
         copyWorkspace},
        {"merge",
         "OUT WS...",
         Tr::tr("Makes a new workspace of all that these hold. Corpora of one name become one."),
         {threadsOption()},
         mergeIntoNew},
        {"export",
         "WS OUT",
         Tr::tr("Saves the results as a workspace that can be shared where the text cannot."),
         {{"without-text", Tr::tr("Keep only the values and terms that were found.")},
          {"evidence-only", Tr::tr("Keep the sentences that they were found in, too.")}},
         exportResults},
        {"labels list", "WS", Tr::tr("Lists the labels."), {}, listLabels},
    };
}

} // namespace semascope
