#include "table.h"

#include "failure.h"
#include "saving.h"

namespace semascope {
namespace {

QByteArray csvCell(const QVariant &cell, CsvWriter::Dialect dialect)
{
    QByteArray text = spreadsheetText(cell).toUtf8();
    const bool isFraction = cell.typeId() == QMetaType::Double || cell.typeId() == QMetaType::Float;
    if (isFraction && dialect == CsvWriter::Dialect::Semicolons)
        return text.replace('.', ',');
    if (std::string_view(text).find_first_of(",;\"\t\r\n") == std::string_view::npos)
        return text;
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

void Table::writeTo(TableSink &sink) const
{
    sink.begin(columns);
    for (const QVariantList &row : rows)
        sink.addRow(row);
}

void TableRecorder::addRow(const QVariantList &cells)
{
    if (m_rowsGiven++ < m_mostRows)
        m_table.rows << cells;
}

QString cellText(const QVariant &cell)
{
    switch (cell.typeId()) {
    case QMetaType::QStringList:
        return cell.toStringList().join(", ");
    case QMetaType::Float:
        return QString::number(cell.toDouble(), 'g', 6);
    case QMetaType::Double:
        return QString::number(cell.toDouble(), 'g', 10);
    default:
        return cell.toString();
    }
}

QString spreadsheetText(const QVariant &cell)
{
    const QString text = cellText(cell);
    const bool isText = cell.typeId() == QMetaType::QString || cell.typeId() == QMetaType::QStringList;
    if (!isText || text.isEmpty())
        return text;
    // Some spreadsheets trim a cell before they look at it.
    const bool isFormula =
        QStringView(u"=+-@\t\r").contains(text.front()) || QStringView(text).trimmed().startsWith('=');
    return isFormula ? '\'' + text : text;
}

CsvWriter::CsvWriter(const QString &path, Dialect dialect) : m_file(path), m_dialect(dialect)
{
    beginSaving(m_file);
    m_file.write("\xEF\xBB\xBF");
}

void CsvWriter::begin(const QStringList &columns)
{
    addRow(QVariantList(columns.begin(), columns.end()));
}

void CsvWriter::addRow(const QVariantList &cells)
{
    QByteArrayList fields;
    for (const QVariant &cell : cells)
        fields << csvCell(cell, m_dialect);
    requireWritten(m_file.write(fields.join(m_dialect == Dialect::Commas ? ',' : ';') + "\r\n") >= 0, m_file);
}

void CsvWriter::commit()
{
    finishSaving(m_file);
}

void saveFile(const QString &path, QByteArrayView bytes)
{
    QSaveFile file(path);
    beginSaving(file);
    requireWritten(file.write(bytes.data(), bytes.size()) >= 0, file);
    finishSaving(file);
}

} // namespace semascope
