#include "commands.h"
#include "newworkspace.h"
#include "resourcedownload.h"
#include "secondpass.h"

namespace semascope {
namespace {

QCommandLineOption downloadLanguageOption()
{
    return {"language", Tr::tr("The code of a language, such as de, for what comes in many."), "CODE"};
}

QList<QCommandLineOption> fetchOptions()
{
    return {
        downloadLanguageOption(),
        {"from", Tr::tr("Another address: a mirror, another edition, or a SHA256SUMS list of files."), "URL"},
        {"contact", Tr::tr("Your email address or web page, which Wikimedia asks for."), "TEXT"}};
}

PublicResource publicResourceIn(const Invocation &call, int argument)
{
    const PublicResource listed = publicResource(call.argument(argument), call.text("language"));
    if (call.isSet("language") && listed.language.isEmpty())
        throw UsageError(Tr::tr("%1 comes in one language only.").arg(listed.name));
    PublicResource resource = call.isSet("from") ? listed.from(call.text("from")) : listed;
    if (resource.needsContact)
        call.required("contact");
    return resource;
}

void listDownloads(Invocation &call)
{
    const auto orNull = [](qint64 bytes) { return bytes > 0 ? QVariant(bytes) : QVariant(); };
    call.output().begin({"id", "name", "kind", "bytes", "kept", "licence", "checksummed", "address"});
    for (const PublicResource &resource : publicResources(call.text("language"))) {
        call.output().addRow({resource.id, resource.name, resource.isPage() ? "page" : resource.kind,
                              orNull(resource.bytes), orNull(ResourceDownload::bytesKept(resource)),
                              resource.licence, resource.isChecksummed(), resource.address});
    }
}

void getDownload(Invocation &call)
{
    const PublicResource resource = publicResourceIn(call, 0);
    const QString path = ResourceDownload(resource).fetch(call.text("contact"), call.progress());
    call.output().begin({"id", "path", "licence"});
    call.output().addRow({resource.id, QDir::toNativeSeparators(path), resource.licence});
}

ImportResult downloadInto(const QString &path, const PublicResource &resource, const Invocation &call)
{
    ResourceDownload files(resource);
    ImportResult result;
    // Opened first, so that a mistake in its name does not come to light after gigabytes.
    addToWorkspaceAt(path, [&](Workspace &workspace) {
        files.fetch(call.text("contact"), call.progress());
        result = files.addTo(workspace, call.progress());
    });
    return result;
}

void addDownload(Invocation &call)
{
    PublicResource resource = publicResourceIn(call, 1);
    if (call.isSet("name"))
        resource.name = call.text("name");
    if (call.isSet(NoParseOption) && resource.kind == CorpusKind)
        resource.options[NoParseOption] = "yes";

    const ImportResult result = downloadInto(call.argument(0), resource, call);
    printSkipped(result.skipped);
    const Resource &added = result.resource;
    if (added.kind == CorpusKind && !resource.options.contains(NoParseOption))
        runSecondPass(call.workspace(), {added}, call.progress());
    call.output().begin({"name", "kind", "items", "origin", "licence"});
    call.output().addRow({added.name, added.kind, added.items, added.origin, added.licence});
}

void clearDownloads(Invocation &call)
{
    call.output().begin({"bytes"});
    call.output().addRow({discardDownloads()});
}

} // namespace

QList<Command> downloadCommands()
{
    return {
        {"downloads list",
         "",
         Tr::tr("Lists the public resources with size and licence, without using the network."),
         {downloadLanguageOption()},
         listDownloads},
        {"downloads add", "WS ID",
         Tr::tr("Downloads a public resource and adds it, making the workspace if need be."),
         fetchOptions() << QCommandLineOption("name", Tr::tr("Its name in the workspace."), "NAME")
                        << QCommandLineOption(NoParseOption,
                                              Tr::tr("Only read and index a corpus; `parse` does the rest")),
         addDownload},
        {"downloads get", "ID", Tr::tr("Only downloads a public resource, and says where it is."),
         fetchOptions(), getDownload},
        {"downloads clear",
         "",
         Tr::tr("Deletes the downloads that are unfinished or were not added."),
         {},
         clearDownloads}};
}

} // namespace semascope
