#include "mappingstore.h"

#include "translate.h"
#include "vectorexport.h"
#include "vectorstore.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::mapping {
namespace {

/// The width is stored beside the numbers.
void putMatrix(BlobStore &blobs, const std::string &name, const DenseMatrix &matrix, Progress &progress)
{
    if (matrix.isEmpty())
        return;
    blobs.appendArray(name + ".columns", std::array{qint64(matrix.columns())});
    storeMatrix(blobs, name, matrix, progress);
}

DenseMatrix takeMatrix(BlobStore &blobs, const std::string &name)
{
    const std::vector<qint64> columns = blobs.readArray<qint64>(name + ".columns");
    return columns.empty() ? DenseMatrix() : loadMatrix(blobs, name, columns.front());
}

void putProjection(BlobStore &blobs, const std::string &side, const Projection &projection,
                   Progress &progress)
{
    blobs.appendArray(side + ".centre", projection.centre);
    putMatrix(blobs, side + ".matrix", projection.matrix, progress);
}

Projection takeProjection(BlobStore &blobs, const std::string &side, const VectorSpace &space,
                          Preparation preparation)
{
    Projection projection{preparation != Preparation::None, blobs.readArray<float>(side + ".centre"),
                          takeMatrix(blobs, side + ".matrix")};
    requireIntact(projection.centre.empty() || projection.centre.size() == space.dimensions());
    requireIntact(projection.matrix.isEmpty() || projection.matrix.rows() == space.dimensions());
    return projection;
}

RowPairs takePairs(BlobStore &blobs, std::string_view name, const MappingTask &task)
{
    RowPairs pairs = blobs.readArray<RowPair>(name);
    for (const RowPair &pair : pairs)
        requireIntact(pair.source < task.source->size() && pair.target < task.target->size());
    return pairs;
}

QJsonObject historyOf(const Mapping &mapping)
{
    QJsonArray candidates;
    for (const auto &[map, retrieval, score] : mapping.candidates)
        candidates << QJsonArray{map.toJson(), retrieval.toJson(), score.precision, score.pollution,
                                 score.merit};
    return {{"candidates", candidates}, {"curve", mapping.curve.toJson()}};
}

void takeHistory(BlobStore &blobs, Mapping &mapping)
{
    const QJsonDocument history = QJsonDocument::fromJson(QByteArray::fromStdString(blobs.read("history")));
    for (const QJsonValue row : history["candidates"].toArray()) {
        mapping.candidates << Candidate{MapSettings::fromJson(row[0].toObject()),
                                        RetrievalSettings::fromJson(row[1].toObject()),
                                        {row[2].toDouble(), row[3].toDouble(), row[4].toDouble()}};
    }
    mapping.curve = LearningCurve::fromJson(history["curve"].toObject());
}

Mapping readMapping(Workspace &workspace, const Resource &resource)
{
    requireIntact(resource.uses.size() == 2);
    Mapping mapping{resource, workspace.resource(resource.uses[0]), workspace.resource(resource.uses[1])};
    BlobStore blobs(workspace, resource.id);
    MappingTask &task = mapping.task;
    task = {loadSpace(workspace, mapping.from.id), loadSpace(workspace, mapping.to.id)};
    task.training = takePairs(blobs, "training", task);
    task.listedLabels = blobs.readArray<VectorRow>("listed");
    requireIntact(task.listedLabels.empty() || std::ranges::max(task.listedLabels) < task.target->size());
    mapping.test = takePairs(blobs, "test", task);

    mapping.settings = MapSettings::fromJson(resource.settings["map"].toObject());
    mapping.retrieval = RetrievalSettings::fromJson(resource.settings["retrieval"].toObject());
    mapping.map = {takeProjection(blobs, "source", *task.source, mapping.settings.preparation),
                   takeProjection(blobs, "target", *task.target, mapping.settings.preparation)};
    requireIntact(mapping.map.source.apply(*task.source, Rows{0}).columns() ==
                  mapping.map.target.apply(*task.target, Rows{0}).columns());
    mapping.hubTerms = takeMatrix(blobs, "hubs");
    takeHistory(blobs, mapping);
    return mapping;
}

} // namespace

QString Mapping::describe() const
{
    const QString method = Tr::tr("%1, searched by %2.").arg(settings.describe(), retrieval.describe());
    if (candidates.isEmpty())
        return method;
    return Tr::tr("%1 It was the best of %n map(s) on held-out training pairs, with P@1 %L2%.", nullptr,
                  int(candidates.size()))
        .arg(method)
        .arg(100 * candidates.first().score.precision, 0, 'f', 1);
}

Resource storeMapping(Workspace &workspace, PendingResource &pending, const Mapping &mapping,
                      Progress &progress)
{
    BlobStore blobs(workspace, pending.id());
    blobs.appendArray("training", mapping.task.training);
    blobs.appendArray("listed", mapping.task.listedLabels);
    blobs.appendArray("test", mapping.test);
    putProjection(blobs, "source", mapping.map.source, progress);
    putProjection(blobs, "target", mapping.map.target, progress);
    putMatrix(blobs, "hubs", mapping.hubTerms, progress);
    blobs.appendArray("history", QJsonDocument(historyOf(mapping)).toJson(QJsonDocument::Compact));

    Resource &resource = pending.resource();
    resource.uses = {mapping.from.id, mapping.to.id};
    resource.settings = {{"map", mapping.settings.toJson()}, {"retrieval", mapping.retrieval.toJson()}};
    return pending.commit(qint64(mapping.task.training.size()));
}

std::shared_ptr<const Mapping> loadMapping(Workspace &workspace, const QString &name)
{
    const QList<Resource> all = workspace.resources(MappingKind);
    const Resource resource =
        name.isEmpty() && !all.isEmpty() ? all.last() : workspace.require(name, MappingKind);
    return workspace.cached(resource.id, "mapping", 0, [&] { return readMapping(workspace, resource); });
}

QString SearchChoice::cacheKey() const
{
    return (retrieval ? keyOf(*retrieval) : QString()) + (hidesTrainingLabels ? "/hidden" : "/all");
}

std::shared_ptr<const Retriever> loadRetriever(Workspace &workspace, const Mapping &mapping,
                                               const SearchChoice &choice, Progress &progress)
{
    RetrievalSettings settings =
        choice.retrieval ? RetrievalSettings{.retrieval = *choice.retrieval, .beta = mapping.retrieval.beta}
                         : mapping.retrieval;
    settings.hidesTrainingLabels = settings.hidesTrainingLabels || choice.hidesTrainingLabels;
    return workspace.cached(mapping.resource.id, "retriever/" + choice.cacheKey(), 0, [&] {
        const bool isUnit = SearchSpace::needsUnitLength(settings.retrieval);
        const auto space = workspace.cached(mapping.resource.id, isUnit ? "unit space" : "raw space", 0, [&] {
            return std::make_shared<const SearchSpace>(mapping.task, mapping.map, isUnit, progress);
        });
        const bool isAsTrained = settings.retrieval == mapping.retrieval.retrieval &&
                                 settings.hubNeighbours == mapping.retrieval.hubNeighbours;
        return Retriever(*space, settings, progress, isAsTrained ? mapping.hubTerms : DenseMatrix());
    });
}

QStringList exportMapped(const Mapping &mapping, const QString &path, Progress &progress)
{
    const QString stem = withoutNpySuffix(path);
    progress.beginStage(Tr::tr("Exporting mapped vectors"));
    QStringList files = saveVectors(stem, mapping.task.source->labels(),
                                    mapping.map.source.applyToAll(*mapping.task.source, progress));
    if (const Projection &target = mapping.map.target; !target.matrix.isEmpty() || !target.centre.empty())
        files << saveVectors(stem + ".targets", mapping.task.target->labels(),
                             target.applyToAll(*mapping.task.target, progress));
    return files;
}

} // namespace semascope::mapping
