#include "spreadsheetfile.h"

#include "filetree.h"
#include "unicode.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>

namespace semascope::crowd {
namespace {

constexpr auto WorkbookSuffix = "xlsx";

/// Calls \a visit at the start of each element called \a name.
void forEachElement(const QString &file, const std::string &bytes, QStringView name,
                    const std::function<void(QXmlStreamReader &)> &visit)
{
    QXmlStreamReader xml(QByteArray::fromStdString(bytes));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD)
            xml.raiseError(Tr::tr("A workbook has no document type declaration."));
        else if (xml.isStartElement() && xml.name() == name)
            visit(xml);
    }
    if (xml.hasError())
        throw Failure::inFile(file, Tr::tr("The workbook is damaged: %1").arg(xml.errorString()));
}

/// What a cell or a shared string holds, without formulas and phonetic guides.
QString contentOf(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            --depth;
        else if (!xml.isStartElement())
            continue;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            ++depth;
    }
    return text;
}

/// From 0, of a reference such as "AB12".
std::optional<int> columnOfReference(QStringView reference)
{
    constexpr qsizetype MostLetters = 3;
    int column = 0;
    for (const QChar letter : reference.left(MostLetters)) {
        if (letter < u'A' || letter > u'Z')
            break;
        column = column * 26 + (letter.unicode() - u'A' + 1);
    }
    return column > 0 ? std::optional(column - 1) : std::nullopt;
}

QStringList cellsOfRow(QXmlStreamReader &xml, const QStringList &sharedStrings)
{
    QStringList cells;
    std::size_t size = 0;
    // Many cells may name one long string. The caller refuses a row that has grown too large.
    while (size <= MaxRecordBytes && xml.readNextStartElement()) {
        const QXmlStreamAttributes attributes = xml.attributes();
        QString text = contentOf(xml);
        if (attributes.value("t") == u"s")
            text = sharedStrings.value(text.toLongLong());
        else if (attributes.value("t") == u"b")
            text = text == "1" ? "TRUE" : "FALSE";
        const qsizetype column = columnOfReference(attributes.value("r")).value_or(cells.size());
        if (text.isEmpty() && attributes.hasAttribute("r"))
            continue;
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = '"' + text.simplified().replace('"', "\"\"") + '"';
        size += std::size_t(cells[column].size());
    }
    return cells;
}

/// The first sheet as tab-separated text, in which a line has the number of its row.
QByteArray sheetAsText(Input &workbook, SkippedRows &skipped)
{
    static const QRegularExpression sheetName(R"(/xl/worksheets/sheet(\d+)\.xml$)");
    std::string strings;
    std::map<int, std::string> sheets;
    forEachEntry(workbook, [&](Input &entry) {
        if (entry.name().endsWith("/xl/sharedStrings.xml"))
            strings = entry.readAll();
        if (const QRegularExpressionMatch match = sheetName.match(entry.name()); match.hasMatch()) {
            std::string sheet = entry.readAll();
            if (sheet.find("row>") != std::string::npos)
                sheets[match.captured(1).toInt()] = std::move(sheet);
        }
        if (sheets.size() > 1) {
            sheets.erase(std::prev(sheets.end()));
            skipped.add(Failure::inFile(workbook.name(), Tr::tr("Only a workbook's first sheet is read.")));
        }
        return true;
    });
    if (sheets.empty())
        throw Failure::inFile(workbook.name(), Tr::tr("The workbook has no sheet with anything in it."));

    QStringList sharedStrings;
    if (!strings.empty())
        forEachElement(workbook.name(), strings, u"si",
                       [&](QXmlStreamReader &xml) { sharedStrings << contentOf(xml); });

    constexpr qsizetype MostRows = 1 << 20;
    QByteArrayList lines;
    QList<qsizetype> widths;
    qsizetype widest = 1;
    qsizetype bytes = 0;
    forEachElement(workbook.name(), sheets.begin()->second, u"row", [&](QXmlStreamReader &xml) {
        const qsizetype row =
            std::max(lines.size(), std::min<qsizetype>(xml.attributes().value("r").toInt(), MostRows) - 1);
        const QStringList cells = cellsOfRow(xml, sharedStrings);
        if (cells.isEmpty())
            return;
        lines.resize(row);
        widths.resize(row);
        lines << cells.join('\t').toUtf8();
        widths << cells.size();
        widest = std::max(widest, cells.size());
        bytes += lines.last().size();
        if (std::size_t(bytes + widest * lines.size()) > MaxRecordBytes)
            throw Failure::inFile(workbook.name(),
                                  Tr::tr("One sheet may hold 256 MiB at most. Save it as CSV."));
    });
    for (qsizetype row = 0; row < lines.size(); ++row)
        lines[row].append(widest - widths[row], '\t');
    return lines.join('\n');
}

} // namespace

void readSpreadsheet(Input &input, const QString &encoding, SkippedRows &skipped,
                     const std::function<void(TableReader &)> &read)
{
    if (input.suffix() == WorkbookSuffix) {
        Input sheet = Input::fromBytes(input.name(), sheetAsText(input, skipped));
        TableReader table(sheet, skipped);
        read(table);
        return;
    }
    input.decodeText(encoding);
    TableReader table(input, skipped);
    read(table);
}

std::vector<TableReader::Row> firstRowsOf(const FileSample &sample)
{
    std::vector<TableReader::Row> rows;
    SkippedRows skipped;
    const auto take = [&rows](TableReader &table) { rows = table.sample(); };
    if (sample.suffix == WorkbookSuffix) {
        forEachFile(sample.path, [&](Input &input) {
            readSpreadsheet(input, {}, skipped, take);
            return false;
        });
        return rows;
    }
    if (sample.isBinary())
        return {};

    // Through QString, as the encoding may be yet to be named. The head may end inside a quoted cell.
    QByteArray head;
    for (const std::string_view line : sample.lines())
        head += toQString(line).toUtf8() + '\n';
    Input input = Input::fromBytes(sample.path, head + (head.count('"') % 2 == 1 ? "\"" : ""));
    TableReader table(input, skipped);
    return table.sample();
}

std::string_view unguarded(std::string_view cell)
{
    const bool isGuarded = cell.size() > 1 && cell[0] == '\'' &&
                           std::string_view("=+-@").find(cell[1]) != std::string_view::npos;
    return cell.substr(isGuarded ? 1 : 0);
}

} // namespace semascope::crowd
