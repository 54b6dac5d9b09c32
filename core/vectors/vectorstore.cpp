#include "vectorstore.h"

#include "translate.h"

#include <cmath>
#include <cstring>

namespace semascope {
namespace {

constexpr std::string_view LabelsBlob = "labels";
constexpr std::string_view VectorsBlob = "vectors";
constexpr std::string_view ThumbnailsBlob = "thumbnails";
constexpr std::size_t FloatsPerPart = std::size_t(1) << 18;

} // namespace

QList<Resource> vectorSpaces(Workspace &workspace)
{
    QList<Resource> spaces = workspace.resources();
    spaces.removeIf(
        [](const Resource &space) { return space.kind != VectorsKind && space.kind != PicturesKind; });
    return spaces;
}

Resource requireSpace(Workspace &workspace, const QString &name)
{
    QStringList names;
    for (const Resource &space : vectorSpaces(workspace)) {
        if (space.name == name)
            return space;
        names << space.name;
    }
    throw Failure::inFile(
        workspace.file().path,
        names.isEmpty() ? Tr::tr("There are no vectors or pictures in this workspace. Add some first.")
                        : Tr::tr("No space is called “%1”. There are: %2.").arg(name, names.join(", ")));
}

Resource storeSpace(Workspace &workspace, PendingResource &pending, const VectorSpace &space,
                    Progress &progress)
{
    progress.beginStage(Tr::tr("Storing %1").arg(pending.resource().name));
    BlobStore blobs(workspace, pending.id());
    blobs.append(LabelsBlob, space.labels().bytes());
    storeMatrix(blobs, VectorsBlob, space.vectors(), progress);
    pending.resource().settings["dimensions"] = qint64(space.dimensions());
    return pending.commit(space.size());
}

std::shared_ptr<const VectorSpace> loadSpace(Workspace &workspace, ResourceId id)
{
    return workspace.cached(id, "space", 0, [&] {
        BlobStore blobs(workspace, id);
        const qint64 dimensions = workspace.resource(id).settings["dimensions"].toInteger();
        StringList labels = StringList::fromBytes(blobs.read(LabelsBlob));
        DenseMatrix vectors = loadMatrix(blobs, VectorsBlob, dimensions);
        requireIntact(!vectors.isEmpty() && labels.size() == vectors.rows());
        return VectorSpace(std::move(labels), std::move(vectors));
    });
}

// Learned numbers hardly compress, so they are stored as they are.
void storeMatrix(BlobStore &blobs, std::string_view name, const DenseMatrix &matrix, Progress &progress)
{
    const std::span<const float> values = matrix.values();
    for (std::size_t at = 0; at < values.size(); at += FloatsPerPart) {
        progress.report(qint64(at), qint64(values.size()));
        const auto part = values.subspan(at, std::min(FloatsPerPart, values.size() - at));
        blobs.putPart(name, qint64(at / FloatsPerPart),
                      {reinterpret_cast<const char *>(part.data()), part.size_bytes()});
    }
}

DenseMatrix loadMatrix(BlobStore &blobs, std::string_view name, qint64 columns)
{
    requireIntact(columns > 0 && std::size_t(columns) <= MaxVectorDimensions);
    const qint64 parts = blobs.partCount(name);
    std::vector<float> values;
    for (qint64 number = 0; number < parts; ++number) {
        const std::string part = blobs.part(name, number).value_or("");
        requireIntact(!part.empty() && part.size() % sizeof(float) == 0);
        const std::size_t filled = values.size();
        const std::size_t added = part.size() / sizeof(float);
        // The number of the last part is believed only as far as the parts read bear it out.
        if (values.capacity() < filled + added)
            values.reserve(std::size_t(std::min(parts, 32 * (number + 1))) * added);
        values.resize(filled + added);
        std::memcpy(&values[filled], part.data(), part.size());
        const auto fresh = std::span<const float>(values).subspan(filled);
        requireIntact(!std::isnan(dotProduct(fresh, fresh)));
    }
    requireIntact(values.size() % std::size_t(columns) == 0);
    return {std::move(values), std::size_t(columns)};
}

QByteArray loadThumbnail(Workspace &workspace, ResourceId space, VectorRow row)
{
    return QByteArray::fromStdString(BlobStore(workspace, space).part(ThumbnailsBlob, row).value_or(""));
}

void storeThumbnail(Workspace &workspace, ResourceId space, VectorRow row, const QByteArray &jpeg)
{
    BlobStore(workspace, space).putPart(ThumbnailsBlob, row, {jpeg.constData(), std::size_t(jpeg.size())});
}

} // namespace semascope
