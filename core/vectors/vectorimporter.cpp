#include "vectorimporter.h"

#include "picturefiles.h"
#include "translate.h"
#include "unicode.h"
#include "vectorreader.h"
#include "vectorstore.h"

#include <QFileInfo>

namespace semascope {
namespace {

VectorOptions vectorOptionsOf(const ImportRequest &request)
{
    const QString limit = request.options["limit"].trimmed();
    if (!limit.isEmpty() && limit.toULongLong() == 0)
        throw Failure(Tr::tr("The limit must be a whole number above 0, not “%1”.").arg(limit));
    return {request.options["labels"], request.options["part"], request.options["encoding"],
            limit.toULongLong()};
}

} // namespace

QString VectorImporter::kind() const
{
    return VectorsKind;
}

QString VectorImporter::title() const
{
    return Tr::tr("Vectors");
}

Confidence VectorImporter::recognise(const FileSample &sample) const
{
    return recogniseVectors(sample);
}

QList<ImportOption> VectorImporter::options() const
{
    return {
        {"labels", Tr::tr("Labels, one for each row"), ImportOption::Type::File},
        {"part", Tr::tr("Which file, array or tensor")},
        {"limit",
         Tr::tr("Take only the first"),
         ImportOption::Type::Text,
         {{"", Tr::tr("All")}, {"50000", "50000"}, {"200000", "200000"}}},
        {"pictures", Tr::tr("An archive of their pictures, named by label or row"), ImportOption::Type::File},
        encodingOption()};
}

ImportPreview VectorImporter::preview(const ImportRequest &request) const
{
    constexpr std::size_t PreviewVectors = 20;
    constexpr std::size_t PreviewNumbers = 6;
    VectorOptions options = vectorOptionsOf(request);
    options.limit = options.limit == 0 ? PreviewVectors : std::min(options.limit, PreviewVectors);
    Progress progress;
    const VectorFile file = readVectors(request.path, options, progress);

    ImportPreview preview{
        Tr::tr("Read as %1, with %n dimension(s).", nullptr, int(file.space.dimensions())).arg(file.format),
        {{Tr::tr("Label"), Tr::tr("First numbers")}, {}},
        file.skipped};
    if (!file.hasLabels)
        preview.summary += ' ' + Tr::tr("No labels were found, so the rows are numbered.");
    for (VectorRow row = 0; row < file.space.size(); ++row) {
        QStringList numbers;
        for (const float value :
             file.space.vector(row).first(std::min(PreviewNumbers, file.space.dimensions())))
            numbers << QString::number(value, 'g', 4);
        preview.rows.rows << QVariantList{toQString(file.space.label(row)), numbers.join("  ")};
    }
    return preview;
}

ImportResult VectorImporter::add(Workspace &workspace, const ImportRequest &request, Progress &progress) const
{
    const QString pictures = request.options["pictures"];
    PendingResource pending(workspace,
                            request.resource(pictures.isEmpty() ? VectorsKind : PicturesKind, options()));
    progress.beginStage(Tr::tr("Reading %1").arg(pending.resource().name));
    VectorFile file = readVectors(request.path, vectorOptionsOf(request), progress);
    if (!pictures.isEmpty())
        attachPictures(workspace, pending.id(), file.space, pictures, file.skipped, progress);
    return {storeSpace(workspace, pending, file.space, progress), file.skipped};
}

} // namespace semascope
