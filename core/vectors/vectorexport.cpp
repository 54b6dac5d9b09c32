#include "vectorexport.h"

#include "failure.h"
#include "saving.h"
#include "table.h"
#include "tensorfile.h"
#include "vectorstore.h"

#include <QDir>
#include <QFloat16>

namespace semascope {
namespace {

void saveNpy(const QString &path, MatrixView<const float> rows, Precision precision)
{
    constexpr qsizetype Alignment = 64;
    constexpr qsizetype PreambleBytes = 10;
    QByteArray header = QString("{'descr': '<f%1', 'fortran_order': False, 'shape': (%2, %3), }")
                            .arg(precision == Precision::Half ? 2 : 4)
                            .arg(rows.rows)
                            .arg(rows.columns)
                            .toLatin1();
    header = header.leftJustified(2 * Alignment - PreambleBytes - 1) + '\n';

    QSaveFile file(path);
    beginSaving(file);
    file.write(QByteArray(NpyMagic.data(), NpyMagic.size()) + '\1' + '\0' + char(header.size()) + '\0' +
               header);
    std::vector<qfloat16> halves(rows.columns);
    for (std::size_t row = 0; row < rows.rows; ++row) {
        std::span<const std::byte> bytes = std::as_bytes(rows.row(row));
        if (precision == Precision::Half) {
            qFloatToFloat16(halves.data(), rows.row(row).data(), qsizetype(rows.columns));
            bytes = std::as_bytes(std::span(halves));
        }
        file.write(reinterpret_cast<const char *>(bytes.data()), qint64(bytes.size()));
    }
    finishSaving(file);
}

} // namespace

QStringList saveVectors(const QString &stem, const StringList &labels, ConstRows vectors, Precision precision)
{
    std::string lines(labels.bytes());
    std::ranges::replace(lines, '\n', ' ');
    std::ranges::replace(lines, '\0', '\n');
    saveNpy(stem + ".npy", vectors, precision);
    saveFile(stem + ".labels.txt", lines);
    return {stem + ".npy", stem + ".labels.txt"};
}

QStringList exportSpace(Workspace &workspace, const Resource &space, const QString &path, Precision precision)
{
    const QString stem = withoutNpySuffix(path);
    const std::shared_ptr<const VectorSpace> loaded = loadSpace(workspace, space.id);
    QStringList files = saveVectors(stem, loaded->labels(), loaded->vectors(), precision);
    if (space.kind != PicturesKind)
        return files;
    const QDir folder(stem + ".thumbnails");
    folder.mkpath(".");
    for (VectorRow row = 0; row < loaded->size(); ++row)
        saveFile(folder.filePath(QString("%1.jpg").arg(row + 1)), loadThumbnail(workspace, space.id, row));
    return files << folder.path();
}

QString withoutNpySuffix(const QString &path)
{
    constexpr QLatin1StringView Suffix(".npy");
    return path.endsWith(Suffix, Qt::CaseInsensitive) ? path.chopped(Suffix.size()) : path;
}

} // namespace semascope
