#pragma once

#include "driver.h"
#include "schema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace semascope::test {

/// A workspace of format 1 with every kind of resource. Open only copies of it.
inline QString fixturePath()
{
    return sourcePath("tests/app/faults/format1.semascope");
}

inline QString copyOfFixture(const Scratch &scratch, const QString &name = "w.semascope")
{
    for (const char *ending : {"", "-wal", "-shm"})
        QFile::remove(scratch.path(name) + ending);
    return scratch.write(name, fileContents(fixturePath()));
}

/// Splits a command line, in which WS is the workspace, and IN/ and OUT/ are the scratch folder.
inline QStringList argumentsOf(const QString &line, const QString &workspace, const Scratch &scratch)
{
    QStringList arguments = QProcess::splitCommand(line);
    for (QString &argument : arguments) {
        if (argument == "WS")
            argument = workspace;
        else if (argument.startsWith("IN/") || argument.startsWith("OUT/"))
            argument = scratch.path(argument.section('/', 1));
    }
    return arguments;
}

inline QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/semascope-cli";
}

inline QStringList columnsOf(Database &database, const QString &table)
{
    QStringList columns;
    for (Statement row = database.query("SELECT name FROM pragma_table_info(?)", table); row.next();)
        columns << row.text(0);
    return columns;
}

/// A digest of each ready resource and of the labels, without the ids that differ from attempt to attempt.
inline QMap<QString, QByteArray> contentsOf(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    Workspace workspace({path, true});
    Database &database = workspace.database();
    const auto digest = [&database](const QString &table, const QString &condition) {
        QStringList columns;
        for (const QString &column : columnsOf(database, table)) {
            if (!QStringList{"id", "resource", "list", "sequence", "time"}.contains(column))
                columns << "quote(" + quotedIdentifier(column) + ')';
        }
        QCryptographicHash hash(QCryptographicHash::Md5);
        const QString query =
            QString("SELECT %1 FROM %2 WHERE %3 ORDER BY 1").arg(columns.join("||"), table, condition);
        bool isEmpty = true;
        for (Statement row = database.query(query.toStdString()); row.next(); isEmpty = false)
            hash.addData(QByteArrayView(row.bytes(0)));
        return isEmpty ? QByteArray() : hash.result().toHex().left(8);
    };

    QMap<QString, QByteArray> contents;
    for (Resource &resource : workspace.resources()) {
        resource.settings.remove("restarts");
        contents[resource.name] =
            QByteArray::number(resource.items) + QJsonDocument(resource.settings).toJson();
        for (const QString &table : resourceTables(database)) {
            // The occurrences of a list's triggers stand under their corpus, and count while the list does.
            const bool hasList = columnsOf(database, table).contains("list");
            const QString rows =
                QString("resource = %1").arg(resource.id) +
                (hasList ? " AND list IN (SELECT id FROM resources WHERE state = 'ready')" : "");
            if (const QByteArray stored = digest(table, rows); !stored.isEmpty())
                contents[resource.name + '/' + table] = stored;
        }
    }
    for (const char *table : {"labels", "samples", "report_entries"}) {
        if (database.hasTable(table))
            contents[QString('/') + table] = digest(table, "1");
    }
    return contents;
}

/// The names under which two workspaces' contents differ.
inline QStringList differences(const QMap<QString, QByteArray> &first,
                               const QMap<QString, QByteArray> &second)
{
    QStringList names = first.keys() + second.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString &name) { return first.value(name) == second.value(name); });
    return names;
}

} // namespace semascope::test
