#include "table.h"

#include "failure.h"

namespace semascope {
namespace {

QByteArray csvCell(const QVariant &cell)
{
    QByteArray text = spreadsheetText(cell).toUtf8();
    if (std::string_view(text).find_first_of(",;\"\t\r\n") == std::string_view::npos)
        return text;
    return '"' + text.replace('"', "\"\"") + '"';
}

void require(bool succeeded, const QSaveFile &file)
{
    if (!succeeded)
        throw Failure::inFile(file.fileName(), file.errorString());
}

} // namespace

void Table::writeTo(TableSink &sink) const
{
    sink.begin(columns);
    for (const QVariantList &row : rows)
        sink.addRow(row);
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
    return isText && !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()) ? '\'' + text : text;
}

CsvWriter::CsvWriter(const QString &path) : m_file(path)
{
    require(m_file.open(QIODevice::WriteOnly), m_file);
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
        fields << csvCell(cell);
    require(m_file.write(fields.join(',') + "\r\n") >= 0, m_file);
}

void CsvWriter::commit()
{
    require(m_file.commit(), m_file);
}

void saveFile(const QString &path, QByteArrayView bytes)
{
    QSaveFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) >= 0 && file.commit(),
            file);
}

} // namespace semascope
