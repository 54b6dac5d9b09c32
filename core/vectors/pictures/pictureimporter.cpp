#include "pictureimporter.h"

#include "filetree.h"
#include "modelhub.h"
#include "parallelwork.h"
#include "picturecodecs.h"
#include "picturefiles.h"
#include "resnet.h"
#include "translate.h"
#include "unicode.h"
#include "vectorstore.h"

#include <QDir>

#include <cmath>

namespace semascope {
namespace {

QString modelOf(const ImportRequest &request)
{
    return request.options["model"].isEmpty() ? DefaultPictureModel : request.options["model"];
}

LabelSource labelSourceOf(const ImportRequest &request)
{
    if (request.options["label-from"].isEmpty())
        return guessLabelSource(request.path);
    return request.options["label-from"] == "folder" ? LabelSource::Folder : LabelSource::FileName;
}

Failure noPicturesIn(const QString &path, const SkippedRows &skipped)
{
    return skipped.nothingUsable(path, Tr::tr("There are no PNG or JPEG pictures in it."));
}

/// Runs the network on a few pictures at a time, one on each core.
class PictureEncoder
{
public:
    PictureEncoder(Workspace &workspace, ResourceId resource, const ImportRequest &request,
                   const ResNet &network)
        : m_workspace(workspace), m_resource(resource), m_network(network),
          m_labelSource(labelSourceOf(request)),
          m_framing(request.options["whole-picture"].isEmpty() ? ResNet::Framing::Centre
                                                               : ResNet::Framing::Whole)
    {
    }

    void add(Input &input)
    {
        m_batch.push_back({input.name(), input.readAll()});
        if (m_batch.size() >= 2 * workerCount())
            flush();
    }

    VectorSpace finish()
    {
        flush();
        return {std::move(m_labels), std::move(m_features)};
    }

    SkippedRows skipped;

private:
    struct Item
    {
        QString name;
        std::string bytes;
        std::vector<float> features;
        QByteArray thumbnail;
        QString problem;
    };

    void encode(Item &item) const
    {
        try {
            const Picture picture = decodePicture(item.bytes, item.name);
            item.features = m_network.features(picture, m_framing);
            item.thumbnail = makeThumbnail(picture);
        } catch (const Failure &failure) {
            item.problem = failure.message();
        }
    }

    void flush()
    {
        inParallel(m_batch.size(), [this](std::size_t index) { encode(m_batch[index]); });
        for (const Item &item : std::exchange(m_batch, {})) {
            if (!item.problem.isEmpty()) {
                skipped.add(Failure(item.problem));
                continue;
            }
            if (!std::isfinite(vectorLength(item.features)))
                throw Failure(Tr::tr("The network gives undefined numbers. Its weights are damaged."));
            m_features.appendRow(item.features);
            storeThumbnail(m_workspace, m_resource, m_labels.append(labelOfPicture(item.name, m_labelSource)),
                           item.thumbnail);
        }
    }

    Workspace &m_workspace;
    ResourceId m_resource;
    const ResNet &m_network;
    LabelSource m_labelSource;
    ResNet::Framing m_framing;
    std::vector<Item> m_batch;
    StringList m_labels;
    DenseMatrix m_features;
};

} // namespace

QString PictureImporter::kind() const
{
    return PicturesKind;
}

QString PictureImporter::title() const
{
    return Tr::tr("Labelled pictures");
}

// Pictures often come with a text file each, and texts with a few pictures.
Confidence PictureImporter::recognise(const FileSample &sample) const
{
    const auto pictures = std::ranges::count_if(sample.files, isPictureName);
    if (sample.files.size() == 1 && sample.files.first() == sample.path)
        return Confidence::No;
    if (pictures * 2 > sample.files.size())
        return Confidence::Certain;
    return pictures * 2 == sample.files.size() ? Confidence::Possible : Confidence::No;
}

QList<ImportOption> PictureImporter::options() const
{
    return {
        {"label-from",
         Tr::tr("Label each picture by"),
         ImportOption::Type::Choice,
         {{"", Tr::tr("Its folder, if there are several")},
          {"folder", Tr::tr("Its folder")},
          {"file", Tr::tr("Its file name")}}},
        {"model",
         Tr::tr("Network: a name on huggingface.co, or a folder"),
         ImportOption::Type::Text,
         {{"", DefaultPictureModel}, {"timm/resnet18.a1_in1k", "timm/resnet18.a1_in1k"}}},
        {"whole-picture", Tr::tr("Use the whole picture, not just its centre"), ImportOption::Type::Flag}};
}

ImportPreview PictureImporter::preview(const ImportRequest &request) const
{
    constexpr int PreviewPictures = 20;
    const LabelSource source = labelSourceOf(request);
    ImportPreview preview{.rows = {{Tr::tr("Label"), Tr::tr("File")}, {}}};
    forEachFile(request.path, [&](Input &input) {
        if (isPicture(input.peek(8)))
            preview.rows.rows << QVariantList{toQString(labelOfPicture(input.name(), source)),
                                              QFileInfo(input.name()).fileName()};
        return preview.rows.rows.size() < PreviewPictures;
    });
    if (preview.rows.rows.isEmpty())
        throw noPicturesIn(request.path, {});
    const QString model = modelOf(request);
    preview.summary = Tr::tr("Each picture becomes a vector, computed on this computer by %1.").arg(model);
    if (needsDownload(model))
        preview.summary +=
            ' ' +
            Tr::tr("The network is first downloaded from huggingface.co, once; ResNet-50 takes 100 MB.");
    return preview;
}

ImportResult PictureImporter::add(Workspace &workspace, const ImportRequest &request,
                                  Progress &progress) const
{
    // Nothing is downloaded for a folder without pictures.
    preview(request);
    const QString model = modelOf(request);
    ImportRequest recorded = request;
    recorded.options["model"] =
        QFileInfo::exists(model) ? QFileInfo(QDir::cleanPath(model)).fileName() : model;
    PendingResource pending(workspace, recorded.resource(kind()));
    const ResNet network = ResNet::load(modelFolder(model, progress));

    progress.beginStage(Tr::tr("Looking at %1").arg(pending.resource().name));
    PictureEncoder encoder(workspace, pending.id(), request, network);
    forEachFile(request.path, [&](Input &input) {
        progress.report(input.fraction());
        if (isPictureName(input.name()) || isPicture(input.peek(8)))
            encoder.add(input);
        return true;
    });
    const VectorSpace space = encoder.finish();
    if (space.size() == 0)
        throw noPicturesIn(request.path, encoder.skipped);
    return {storeSpace(workspace, pending, space, progress), encoder.skipped};
}

} // namespace semascope
