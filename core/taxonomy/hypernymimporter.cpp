#include "hypernymimporter.h"

#include "cycles.h"
#include "graphfile.h"
#include "translate.h"
#include "unicode.h"
#include "vectorreader.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

constexpr std::size_t PreviewEdges = 20;
constexpr std::size_t PreviewRowsRead = 2000;

GraphFile readGraphFile(const ImportRequest &request, bool onlyTheStart, Progress &progress)
{
    const FileSample sample = FileSample::take(request.path);
    const QString encoding = request.options["encoding"];
    if (isWordNet(sample))
        return readWordNet(request.path, request.options["verbs"].isEmpty() ? "noun" : "verb", progress);
    if (recogniseVectors(sample) > recogniseIsaTable(sample))
        return readPoincareVectors(request.path, encoding, onlyTheStart ? PreviewRowsRead : 0, progress);

    IsaTableOptions options{!request.options["broader-first"].isEmpty(), encoding};
    if (onlyTheStart)
        options.maxRows = PreviewRowsRead;
    return readIsaTable(request.path, options, progress);
}

QString summaryOf(const GraphFile &file)
{
    const IsaGraph &graph = file.graph;
    if (graph.edges().empty())
        return {};
    const IsaEdge &edge = *std::ranges::max_element(graph.edges(), {}, &IsaEdge::count);
    const QString example = isASentence(graph.name(edge.child), graph.name(edge.parent));
    if (!file.glossary.isEmpty())
        return Tr::tr("WordNet, with %Ln synset(s) and their definitions: “%1”.", nullptr,
                      int(graph.termCount()))
            .arg(example);
    if (!file.embedding.isEmpty())
        return Tr::tr("Poincaré vectors in %n dimension(s). Broader terms lie nearer to the origin: “%1”.",
                      nullptr, int(file.embedding.dimensions()))
            .arg(example);
    return Tr::tr("Read as “%1”. If that is the wrong way round, say that the broader term comes first.")
        .arg(example);
}

bool areShardsOfOneTable(const Resource &first, const Resource &second)
{
    const auto isPlainTable = [](const Resource &resource) {
        return !isGold(resource) && !hasVectors(resource);
    };
    return isPlainTable(first) && isPlainTable(second) && hasCounts(first) == hasCounts(second);
}

void addUpTables(const MergeParts &parts, Workspace &to, Resource &merged, Progress &progress)
{
    GraphBuilder builder;
    parts([&](const MergePart &part) {
        BlobStore blobs(part.workspace, part.resource.id);
        const IsaGraph graph = IsaGraph::load(blobs);
        // One reading would number the terms in this order.
        for (TermId term = 0; term < graph.termCount(); ++term)
            builder.terms.intern(graph.name(term));
        builder.add(graph);
        progress.throwIfCancelled();
    });
    const IsaGraph graph = builder.finish();
    BlobStore blobs(to, merged.id);
    graph.store(blobs);
    merged.settings["cycle"] = hasCounts(merged) ? QString() : describeCycle(graph);
    merged.items = std::ssize(graph.edges());
}

} // namespace

QString HypernymImporter::title() const
{
    return Tr::tr("Is-a pairs, WordNet or Poincaré vectors");
}

Confidence HypernymImporter::recognise(const FileSample &sample) const
{
    if (isWordNet(sample))
        return Confidence::Certain;
    const bool isNamedSo = QFileInfo(sample.path).fileName().contains("poincar", Qt::CaseInsensitive);
    if (isNamedSo && recogniseVectors(sample) >= Confidence::Likely)
        return Confidence::Certain;
    return recogniseIsaTable(sample);
}

QList<ImportOption> HypernymImporter::options() const
{
    return {
        {"broader-first", Tr::tr("The broader term comes first"), ImportOption::Type::Flag},
        {"gold", Tr::tr("A gold taxonomy: compare with it, do not learn from it"), ImportOption::Type::Flag},
        {"verbs", Tr::tr("Of WordNet, the verbs instead of the nouns"), ImportOption::Type::Flag},
        encodingOption()};
}

ImportPreview HypernymImporter::preview(const ImportRequest &request) const
{
    Progress progress;
    const GraphFile file = readGraphFile(request, true, progress);
    ImportPreview preview{summaryOf(file), {{Tr::tr("Read as"), Tr::tr("Count")}, {}}, file.skipped};
    const std::span edges(file.graph.edges());
    for (const IsaEdge &edge : edges.first(std::min(edges.size(), PreviewEdges)))
        preview.rows.rows << QVariantList{
            isASentence(file.graph.name(edge.child), file.graph.name(edge.parent)), double(edge.count)};
    return preview;
}

ImportResult HypernymImporter::add(Workspace &workspace, const ImportRequest &request,
                                   Progress &progress) const
{
    PendingResource pending(workspace, request.resource(kind()));
    progress.beginStage(Tr::tr("Reading %1").arg(pending.resource().name));
    const GraphFile file = readGraphFile(request, false, progress);

    BlobStore blobs(workspace, pending.id());
    file.graph.store(blobs);
    file.glossary.store(blobs);
    file.embedding.store(blobs, "poincare");
    QJsonObject &settings = pending.resource().settings;
    settings["counts"] = file.hasCounts;
    settings["cycle"] = file.hasCounts ? QString() : describeCycle(file.graph);
    settings["vectors"] = !file.embedding.isEmpty();
    settings["gold"] = !file.glossary.isEmpty() || !request.options["gold"].isEmpty();
    return {pending.commit(std::ssize(file.graph.edges())), file.skipped};
}

bool isGold(const Resource &resource)
{
    return resource.settings["gold"].toBool();
}

bool hasCounts(const Resource &resource)
{
    return resource.settings["counts"].toBool();
}

QString cycleWarning(const Resource &resource)
{
    const QString cycle = resource.settings["cycle"].toString();
    return cycle.isEmpty() ? cycle
                           : Tr::tr("The edges run in a cycle, which the taxonomy cuts: %1.").arg(cycle);
}

bool hasVectors(const Resource &resource)
{
    return resource.settings["vectors"].toBool();
}

ResourceMerger isaTableMerger()
{
    return {HypernymsKind, areShardsOfOneTable, addUpTables};
}

} // namespace semascope::taxonomy
