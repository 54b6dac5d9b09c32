#include "labelfile.h"

#include "tablereader.h"
#include "translate.h"
#include "unicode.h"
#include "vectorspace.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace semascope {
namespace {

const std::vector<std::string> LabelColumns{"label", "labels", "word", "words", "token", "term", "name"};

std::vector<std::string> vocabularyLines(Input &input)
{
    const QJsonObject ids = QJsonDocument::fromJson(QByteArray::fromStdString(input.readAll())).object();
    std::vector<std::string> lines(std::size_t(ids.size()));
    for (auto entry = ids.begin(); entry != ids.end(); ++entry) {
        const qint64 id = entry->toInteger(-1);
        if (id < 0 || id >= ids.size())
            throw Failure::inFile(input.name(),
                                  Tr::tr("“%1” should have the number of its row.").arg(entry.key()));
        lines[std::size_t(id)] = entry.key().toStdString();
    }
    return lines;
}

/// A CSV table's label column, header included.
std::vector<std::string> csvLines(Input &input)
{
    SkippedRows titles;
    TableReader table(input, titles);
    std::vector<std::string> lines;
    std::size_t column = 0;
    while (const std::optional<TableReader::Row> row = table.next()) {
        if (lines.empty())
            column = findColumn(*row, LabelColumns).value_or(0);
        lines.push_back(column < row->size() ? (*row)[column] : std::string());
    }
    return lines;
}

} // namespace

LabelFile LabelFile::read(Input &input, const QString &encoding)
{
    input.decodeText(encoding);
    if (input.suffix() == "json")
        return {input.name(), vocabularyLines(input)};
    if (input.suffix() == "csv")
        return {input.name(), csvLines(input)};

    LabelFile file{input.name()};
    LineReader reader(input);
    std::size_t column = 0;
    while (const std::optional<std::string_view> line = reader.next()) {
        const std::vector<std::string_view> cells = split(*line, '\t');
        if (file.lines.empty())
            column = findColumn({cells.begin(), cells.end()}, LabelColumns).value_or(0);
        if (file.lines.size() > MaxVectorsInSpace)
            throw reader.failure(Tr::tr("A space may hold 10 million vectors at most."));
        file.lines.emplace_back(column < cells.size() ? trimmed(cells[column]) : "");
    }
    return file;
}

bool LabelFile::isUsualName(const QString &path)
{
    static const QRegularExpression name("(^|[._ -])(labels?|metadata|meta|vocab|vocabulary|words|tokens)$",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QStringList suffixes{"txt", "tsv", "csv", "json"};
    return suffixes.contains(fileSuffix(path)) && fileStem(path).contains(name);
}

QString LabelFile::besideVectors(const QString &vectorsPath)
{
    const QDir folder = QFileInfo(vectorsPath).dir();
    const QString stem = fileStem(vectorsPath);
    QString general;
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
        if (!isUsualName(name) || name == QFileInfo(vectorsPath).fileName())
            continue;
        static const QRegularExpression lastWord("[._ -]?[a-zA-Z]+$");
        const QString owner = fileStem(name).remove(lastWord);
        if (owner == stem || (!owner.isEmpty() && owner == QString(stem).remove(lastWord)))
            return folder.filePath(name);
        if (owner.isEmpty() && general.isEmpty())
            general = folder.filePath(name);
    }
    return general;
}

StringList LabelFile::labels(std::size_t rows, bool isPartial) const
{
    std::vector<std::string_view> kept(lines.begin(), lines.end());
    if (kept.size() != rows)
        std::erase(kept, "");
    const bool looksLikeHeader = !kept.empty() && findColumn({std::string(kept.front())}, LabelColumns);
    if (kept.size() > rows &&
        (isPartial ? looksLikeHeader
                   : kept.size() == rows + 1 && (looksLikeHeader || fileSuffix(name) != "txt")))
        kept.erase(kept.begin());
    if (kept.size() < rows || (kept.size() > rows && !isPartial)) {
        throw Failure::inFile(
            name,
            Tr::tr("There are %L1 labels for %L2 vectors. Name the file that has one label for each row.")
                .arg(kept.size())
                .arg(rows));
    }
    StringList list;
    for (std::size_t row = 0; row < rows; ++row)
        list.append(kept[row]);
    return list;
}

std::vector<std::string> readWordList(Input &input)
{
    std::vector<std::string> words = LabelFile::read(input).lines;
    std::erase(words, "");
    return words;
}

} // namespace semascope
