#include "resourcerows.h"

#include "schema.h"
#include "workspacedraft.h"

#include <QCryptographicHash>

namespace semascope {
namespace {

QStringList tablesWithRowsOf(Database &database, ResourceId resource)
{
    QStringList tables = resourceTables(database);
    tables.removeIf([&](const QString &table) {
        return database.integer(
                   ("SELECT 1 FROM " + quotedIdentifier(table) + " WHERE resource = ?").toStdString(),
                   resource) == 0;
    });
    tables.sort();
    return tables;
}

/// Quoted.
QStringList contentColumns(Database &database, const QString &table)
{
    QStringList columns;
    for (Statement row = database.query(
             "SELECT name FROM pragma_table_info(?) WHERE name NOT IN ('resource', 'id')", table);
         row.next();)
        columns << quotedIdentifier(row.text(0));
    return columns;
}

} // namespace

void makeTableLike(Database &original, const QString &table, Database &to)
{
    if (to.hasTable(table.toStdString()))
        return;
    for (
        Statement row = original.query(
            "SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND type IN ('table', 'index') AND sql NOT NULL "
            "ORDER BY type DESC",
            table);
        row.next();)
        to.run(row.bytes(0));
}

void copyRows(Workspace &from, ResourceId original, Workspace &to, ResourceId copy,
              const QStringList &tablesLeftOut)
{
    // A write-ahead log would hold all the rows a second time, and slow down as it grows.
    to.database().execute("PRAGMA journal_mode = MEMORY");
    for (const QString &table : tablesWithRowsOf(from.database(), original)) {
        if (tablesLeftOut.contains(table))
            continue;
        makeTableLike(from.database(), table, to.database());
        const QString insert =
            QString("INSERT INTO main.%1 (resource, %2) SELECT ?, %2 FROM original.%1 WHERE resource = ?")
                .arg(quotedIdentifier(table), contentColumns(from.database(), table).join(','));
        withAttached(to.database(), from.file(), "original",
                     [&] { to.database().run(insert.toStdString(), copy, original); });
    }
    to.database().execute("PRAGMA journal_mode = WAL");
}

QString digestOfRows(Workspace &workspace, ResourceId resource, Progress &progress)
{
    Database &database = workspace.database();
    QCryptographicHash digest(QCryptographicHash::Md5);
    for (const QString &table : tablesWithRowsOf(database, resource)) {
        digest.addData(table.toUtf8());
        const QStringList columns = contentColumns(database, table);
        const QString select =
            QString("SELECT %1 FROM %2 WHERE resource = ?").arg(columns.join(','), quotedIdentifier(table));
        for (Statement row = database.query(select.toStdString(), resource); row.next();) {
            progress.throwIfCancelled();
            for (int column = 0; column < columns.size(); ++column) {
                const QByteArrayView value(row.bytes(column));
                digest.addData(QByteArray::number(value.size()) + ':');
                digest.addData(value);
            }
        }
    }
    return digest.result().toHex();
}

} // namespace semascope
