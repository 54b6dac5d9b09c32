#include "cellnumbers.h"
#include "metadataplan.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

QString joinKey(const QString &text)
{
    return toQString(foldedKey(text.simplified().toStdString()));
}

/// The keys under which a table may list a document, the most exact first.
QStringList joinKeysOf(const DocumentTable::Row &row, const QString &field)
{
    if (field != "file")
        return {joinKey(field == "corpus" ? row.corpus->name : row.document->field(field))};
    const QString path = joinKey(fileOf(row));
    return {path, path.section('/', -1), fileStem(path)};
}

struct MetadataSheet
{
    MetadataSheet(const JoinRequest &request, MetadataPlan &plan, Progress &progress)
    {
        Input input(request.path);
        input.decodeText(request.encoding);
        if (input.peek(4096).find('\0') != std::string_view::npos)
            throw Failure::inFile(request.path,
                                  Tr::tr("This is not a CSV or TSV table. Save a spreadsheet as CSV first."));
        TableReader reader(input, plan.skipped);
        while (const std::optional<TableReader::Row> row = reader.next()) {
            progress.throwIfCancelled();
            QStringList cells;
            for (const std::string &cell : *row)
                cells << cellValue(metadataInCell(cell, reader.separator()));
            // A row with gaps that stands above the real headings names groups of columns.
            if (header.isEmpty() || (rows.isEmpty() && header.contains(QString()) && namesKeyColumn(*row))) {
                header = cells;
            } else if (cells.size() > header.size()) {
                plan.unusedRows << QVariantList{reader.lineNumber(), cells.first(),
                                                Tr::tr("It has more cells than the table has columns.")};
            } else {
                cells.resize(header.size());
                rows << cells;
                lines << reader.lineNumber();
            }
        }
        if (header.size() < 2 || rows.isEmpty())
            throw Failure::inFile(
                request.path,
                Tr::tr(
                    "A table of metadata needs a row of headings, a column that names the documents, and at least one more row and column."));
    }

    static bool namesKeyColumn(const TableReader::Row &row)
    {
        return findColumn(row, {"title", "file", "filename", "document", "id"}).has_value();
    }

    /// Without the apostrophe that keeps a spreadsheet from taking text for a formula.
    static QString cellValue(const std::string &cell)
    {
        const QString text = toQString(cell).simplified();
        return text.startsWith('\'') && spreadsheetText(text.mid(1)) == text ? text.mid(1) : text;
    }

    QStringList header;
    QList<QStringList> rows;
    QList<qint64> lines;
};

/// The column and the field that have the most keys in common.
std::pair<qsizetype, QString> chooseJoin(const MetadataSheet &sheet, const DocumentTable &documents,
                                         const JoinRequest &request, Progress &progress)
{
    QHash<QString, QSet<QString>> keysByField;
    const auto keysIn = [&](const QString &field) -> const QSet<QString> & {
        if (!keysByField.contains(field)) {
            QSet<QString> &keys = keysByField[field];
            for (const DocumentTable::Row &row : documents.rows()) {
                for (const QString &key : joinKeysOf(row, field))
                    keys.insert(key);
            }
        }
        return keysByField[field];
    };

    std::optional<std::pair<qsizetype, QString>> best;
    qsizetype bestCount = -1;
    for (qsizetype column = 0; column < sheet.header.size(); ++column) {
        if (!request.keyColumn.isEmpty() && joinKey(request.keyColumn) != joinKey(sheet.header[column]))
            continue;
        progress.throwIfCancelled();
        QSet<QString> keys;
        for (const QStringList &row : sheet.rows)
            keys.insert(joinKey(row[column]));
        keys.remove({});

        const QStringList fields =
            request.keyField.isEmpty()
                ? QStringList{"title", "file", documents.spellingOf(sheet.header[column])}
                : QStringList{documents.spellingOf(request.keyField)};
        for (const QString &field : fields) {
            if (const qsizetype count = (keys & keysIn(field)).size(); count > bestCount) {
                best = {column, field};
                bestCount = count;
            }
        }
    }
    if (!best)
        throw Failure::inFile(request.path, Tr::tr("No column is called “%1”. There are: %2.")
                                                .arg(request.keyColumn, sheet.header.join(", ")));
    if (const QString heading = sheet.header[best->first];
        !heading.isEmpty() && !documents.columns().contains(heading, Qt::CaseInsensitive) &&
        keysIn(best->second).contains(joinKey(heading)))
        throw Failure::inFile(
            request.path,
            Tr::tr("The first row is about the document “%1”. Put a row of headings above it.").arg(heading));
    return *best;
}

/// Adds the fields to the plan, and gives the columns that fill them.
QList<qsizetype> chooseJoinedFields(const MetadataSheet &sheet, const DocumentTable &documents,
                                    const QString &path, MetadataPlan &plan, qsizetype keyColumn)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < sheet.header.size(); ++column) {
        const QString field = documents.spellingOf(sheet.header[column]);
        const auto isBlank = [column](const QStringList &row) { return row[column].isEmpty(); };
        if (column == keyColumn || isComputedColumn(field) || std::ranges::all_of(sheet.rows, isBlank))
            continue;
        if (field.isEmpty() || plan.fields.contains(field, Qt::CaseInsensitive)) {
            plan.skipped.add(Failure::inFile(
                path, Tr::tr("Column %1 is left out, since it has no heading of its own.").arg(column + 1)));
            continue;
        }
        plan.fields << field;
        columns << column;
    }
    return columns;
}

} // namespace

MetadataPlan planFromTable(const DocumentTable &documents, const JoinRequest &request, Progress &progress)
{
    if (!request.keyField.isEmpty() && request.keyField != "file")
        documents.requireColumn(request.keyField);
    MetadataPlan plan;
    const MetadataSheet sheet(request, plan, progress);
    const auto [keyColumn, keyField] = chooseJoin(sheet, documents, request, progress);
    plan.tableColumns = sheet.header;
    plan.keyColumn = sheet.header[keyColumn];
    plan.keyField = keyField;
    const QList<qsizetype> columns = chooseJoinedFields(sheet, documents, request.path, plan, keyColumn);

    QHash<QString, qsizetype> rowOfKey;
    for (qsizetype row = sheet.rows.size() - 1; row >= 0; --row)
        rowOfKey.insert(joinKey(sheet.rows[row][keyColumn]), row);
    rowOfKey.remove({});

    std::vector<bool> isUsed(std::size_t(sheet.rows.size()));
    for (const DocumentTable::Row &document : documents.rows()) {
        const QStringList keys = joinKeysOf(document, keyField);
        const auto key =
            std::ranges::find_if(keys, [&rowOfKey](const QString &text) { return rowOfKey.contains(text); });
        std::optional<QStringList> values;
        if (key != keys.end()) {
            const qsizetype row = rowOfKey[*key];
            isUsed[std::size_t(row)] = true;
            values.emplace();
            for (const qsizetype column : columns)
                *values << sheet.rows[row][column];
        }
        plan.add(document, document.document->title, values);
    }

    for (qsizetype row = 0; row < sheet.rows.size(); ++row) {
        if (isUsed[std::size_t(row)])
            continue;
        const QString &key = sheet.rows[row][keyColumn];
        const qsizetype first = rowOfKey.value(joinKey(key), row);
        plan.unusedRows << QVariantList{sheet.lines[row], key,
                                        first == row ? Tr::tr("No document matches it.")
                                                     : Tr::tr("It repeats line %1.").arg(sheet.lines[first])};
    }
    return plan;
}

} // namespace semascope
