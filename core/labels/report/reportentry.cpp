#include "reportentry.h"

#include "printedcell.h"
#include "translate.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace semascope {
namespace {

QStringList entryTypeNames()
{
    return {"figure", "table", "examples", "sample"};
}

/// JSON would forget that 1.0 is a fraction, which decides how it is printed, so a fraction is wrapped.
QJsonValue cellToJson(const QVariant &cell)
{
    if (cell.isNull())
        return {};
    if (cell.typeId() == QMetaType::Double || cell.typeId() == QMetaType::Float)
        return std::isfinite(cell.toDouble()) ? QJsonArray{cell.toDouble()} : QJsonValue(cellText(cell));
    return isNumberCell(cell) ? QJsonValue::fromVariant(cell) : cellText(cell);
}

QVariant cellFromJson(const QJsonValue &json)
{
    if (json.isNull())
        return {};
    return json.isArray() ? QVariant(json[0].toDouble()) : json.toVariant();
}

QJsonObject entryToJson(const ReportEntry &entry)
{
    QJsonArray sources;
    for (const Resource &source : entry.sources)
        sources << QJsonObject{{"name", source.name},         {"kind", source.kind},
                               {"origin", source.origin},     {"licence", source.licence},
                               {"settings", source.settings}, {"items", source.items}};
    QJsonArray rows;
    for (const QVariantList &row : entry.table.rows) {
        QJsonArray cells;
        std::ranges::transform(row, std::back_inserter(cells), cellToJson);
        rows.append(cells);
    }
    QJsonArray examples;
    for (const ItemCard &card : entry.examples)
        examples << card.toJson();
    return {{"type", entry.typeName()},
            {"title", entry.title},
            {"caption", entry.caption},
            {"place", entry.place},
            {"date", entry.date.toString(Qt::ISODate)},
            {"sources", sources},
            {"width", entry.width},
            {"columns", QJsonArray::fromStringList(entry.table.columns)},
            {"rows", rows},
            {"rowCount", entry.rowCount},
            {"examples", examples},
            {"sample", entry.sample}};
}

ReportEntry entryFromJson(const QJsonObject &json)
{
    ReportEntry entry{
        .type = ReportEntry::Type(std::max<qsizetype>(0, entryTypeNames().indexOf(json["type"].toString()))),
        .title = json["title"].toString(),
        .caption = json["caption"].toString(),
        .place = json["place"].toString(),
        .date = QDate::fromString(json["date"].toString(), Qt::ISODate),
        .width = json["width"].toInt(),
        .table = {json["columns"].toVariant().toStringList()},
        .rowCount = json["rowCount"].toInteger(),
        .sample = json["sample"].toString()};
    for (const QJsonValueConstRef value : json["sources"].toArray()) {
        const QJsonObject source = value.toObject();
        entry.sources << Resource{.name = source["name"].toString(),
                                  .kind = source["kind"].toString(),
                                  .origin = source["origin"].toString(),
                                  .licence = source["licence"].toString(),
                                  .settings = source["settings"].toObject(),
                                  .items = source["items"].toInteger()};
    }
    for (const QJsonValueConstRef row : json["rows"].toArray()) {
        QVariantList &cells = entry.table.rows.emplace_back();
        for (const QJsonValueConstRef cell : row.toArray())
            cells << cellFromJson(cell);
    }
    for (const QJsonValueConstRef card : json["examples"].toArray())
        entry.examples << ItemCard::fromJson(card.toObject());
    return entry;
}

} // namespace

QString ReportEntry::typeName() const
{
    return entryTypeNames().at(int(type));
}

QString ReportEntry::typeTitle() const
{
    return QStringList{Tr::tr("Figure"), Tr::tr("Table"), Tr::tr("Examples"), Tr::tr("Sample")}.at(int(type));
}

QList<ReportEntry> ReportStore::entries()
{
    QList<ReportEntry> found;
    Database &database = m_workspace.database();
    if (!database.hasTable("report_entries"))
        return found;
    for (Statement row = database.query("SELECT id, content, picture FROM report_entries ORDER BY id");
         row.next();) {
        found << entryFromJson(QJsonDocument::fromJson(QByteArrayView(row.bytes(1)).toByteArray()).object());
        found.last().id = row.integer(0);
        found.last().picture = QByteArrayView(row.bytes(2)).toByteArray();
    }
    return found;
}

qint64 ReportStore::write(const ReportEntry &entry)
{
    const QByteArray content = QJsonDocument(entryToJson(entry)).toJson(QJsonDocument::Compact);
    Database &database = m_workspace.database();
    Transaction transaction(database);
    // Ids are never reused, so an entry that is removed can be put back.
    database.execute("CREATE TABLE IF NOT EXISTS report_entries("
                     "id INTEGER PRIMARY KEY AUTOINCREMENT, content TEXT NOT NULL, picture BLOB)");
    database.run("INSERT OR REPLACE INTO report_entries VALUES (nullif(?, 0), ?, ?)", entry.id,
                 std::string_view(content),
                 Blob{{entry.picture.constData(), std::size_t(entry.picture.size())}});
    const qint64 id = database.lastInsertedRow();
    transaction.commit();
    return id;
}

void ReportStore::remove(qint64 id)
{
    m_workspace.database().run("DELETE FROM report_entries WHERE id = ?", id);
}

void ReportStore::swapPlaces(qint64 firstId, qint64 secondId)
{
    Database &database = m_workspace.database();
    Transaction transaction(database);
    Statement move = database.prepare("UPDATE report_entries SET id = ? WHERE id = ?");
    move.run(0, firstId);
    move.run(firstId, secondId);
    move.run(secondId, 0);
    transaction.commit();
}

} // namespace semascope
