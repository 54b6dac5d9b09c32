#include "picturefiles.h"

#include "filetree.h"
#include "picturecodecs.h"
#include "translate.h"
#include "vectorstore.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace semascope {
namespace {

std::optional<VectorRow> rowOfPicture(const QString &file, const VectorSpace &space,
                                      const std::vector<bool> &isTaken)
{
    const QString stem = fileStem(file);
    for (const std::string &label :
         {QFileInfo(file).fileName().toStdString(), stem.toStdString(),
          labelOfPicture(file, LabelSource::Folder), labelOfPicture(file, LabelSource::FileName)}) {
        for (const VectorRow row : space.rowsOf(label)) {
            if (!isTaken[row])
                return row;
        }
    }
    const VectorRow number = stem.toUInt();
    return number >= 1 && number <= space.size() ? std::optional(number - 1) : std::nullopt;
}

} // namespace

bool isPictureName(const QString &name)
{
    static const QStringList suffixes{"png", "jpg",  "jpeg", "jfif", "gif",  "bmp",
                                      "tif", "tiff", "webp", "heic", "avif", "svg"};
    return suffixes.contains(fileSuffix(name));
}

LabelSource guessLabelSource(const QString &path)
{
    QSet<QString> folders;
    forEachFile(path, [&](Input &input) {
        if (isPictureName(input.name()))
            folders << QFileInfo(input.name()).path();
        return folders.size() < 2;
    });
    return folders.size() > 1 ? LabelSource::Folder : LabelSource::FileName;
}

std::string labelOfPicture(const QString &file, LabelSource source)
{
    static const QRegularExpression numberAtEnd(R"((?<=[^\d ._(-])[ ._-]*(\d+[a-z]?|\(\d+\))$)");
    return (source == LabelSource::Folder ? QFileInfo(QFileInfo(file).path()).fileName()
                                          : fileStem(file).remove(numberAtEnd))
        .toStdString();
}

void attachPictures(Workspace &workspace, ResourceId resource, const VectorSpace &space, const QString &path,
                    SkippedRows &skipped, Progress &progress)
{
    progress.beginStage(Tr::tr("Making thumbnails"));
    std::vector<bool> isTaken(space.size());
    std::optional<Failure> unreadable;
    forEachFile(path, [&](Input &input) {
        progress.report(input.fraction());
        if (!isPictureName(input.name()))
            return true;
        const std::string bytes = input.readAll();
        const std::optional<VectorRow> row = rowOfPicture(input.name(), space, isTaken);
        QByteArray thumbnail;
        try {
            if (!row)
                throw Failure::inFile(input.name(),
                                      Tr::tr("No vector has this picture’s name as its label or number."));
            thumbnail = makeThumbnail(bytes, input.name());
        } catch (const Failure &failure) {
            skipped.add(failure);
            if (row)
                unreadable = failure;
            return true;
        }
        storeThumbnail(workspace, resource, *row, thumbnail);
        isTaken[*row] = true;
        return true;
    });
    if (std::find(isTaken.begin(), isTaken.end(), true) == isTaken.end())
        throw unreadable.value_or(Failure::inFile(
            path, Tr::tr("No picture here is named by the label or the number of a vector.")));
}

} // namespace semascope
