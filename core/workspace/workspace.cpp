#include "workspace.h"

#include "formatversion.h"
#include "saving.h"
#include "schema.h"
#include "translate.h"
#include "workspacedraft.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace semascope {
namespace {

/// "SEMA"
constexpr qint64 ApplicationId = 0x53454D41;

constexpr auto WorkspaceSchema = R"(
    PRAGMA page_size = 8192;
    PRAGMA auto_vacuum = INCREMENTAL;
    BEGIN;
    PRAGMA application_id = %1;
    PRAGMA user_version = %2;
    CREATE TABLE resources(
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        state TEXT NOT NULL CHECK (state IN ('pending', 'ready', 'removed')),
        name TEXT NOT NULL, kind TEXT NOT NULL, origin TEXT NOT NULL DEFAULT '', licence TEXT NOT NULL DEFAULT '',
        settings TEXT NOT NULL DEFAULT '{}', uses TEXT NOT NULL DEFAULT '[]', items INTEGER NOT NULL DEFAULT 0);
    CREATE UNIQUE INDEX resources_by_name ON resources(name) WHERE state = 'ready';
    CREATE TABLE blobs(
        resource INTEGER NOT NULL, name TEXT NOT NULL, part INTEGER NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (resource, name, part));
    CREATE TABLE settings(key TEXT PRIMARY KEY, value TEXT NOT NULL);
    COMMIT;
)";

const QString &existingPath(const WorkspaceFile &file)
{
    if (!QFileInfo(file.path).isFile())
        throw Failure::inFile(file.path, Tr::tr("There is no such workspace."));
    return file.path;
}

template <typename Value>
QList<Resource> readyResources(Database &database, const std::string &condition, const Value &value)
{
    QList<Resource> found;
    Statement row =
        database.query("SELECT id, name, kind, origin, licence, settings, uses, items FROM resources "
                       "WHERE state = 'ready' AND " +
                           condition + " ORDER BY id",
                       value);
    while (row.next()) {
        Resource resource{row.integer(0),
                          row.text(1),
                          row.text(2),
                          row.text(3),
                          row.text(4),
                          QJsonDocument::fromJson(row.text(5).toUtf8()).object(),
                          {},
                          row.integer(7)};
        for (const QJsonValueConstRef id : QJsonDocument::fromJson(row.text(6).toUtf8()).array())
            resource.uses << id.toInteger();
        found << resource;
    }
    return found;
}

void refuseIfUsed(Workspace &workspace, const Resource &resource)
{
    for (const Resource &other : workspace.resources()) {
        if (other.uses.contains(resource.id))
            throw Failure(Tr::tr("“%1” is used by “%2”. Remove that first.").arg(resource.name, other.name));
    }
}

QString claimPathOf(const WorkspaceFile &file, ResourceId id)
{
    return QFileInfo(file.path).canonicalFilePath() + "-job" + QString::number(id);
}

QString compactJson(const QJsonDocument &document)
{
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

} // namespace

WorkspaceFile WorkspaceFile::at(const QString &path)
{
    const QFileInfo info(path);
    return {path, info.exists() && !(info.isWritable() && QFileInfo(info.canonicalPath()).isWritable())};
}

WorkspaceFile WorkspaceFile::create(const QString &path)
{
    WorkspaceDraft draft(path, "new");
    if (QFile file(draft.path()); !file.open(QIODevice::NewOnly))
        throw Failure::inFile(path, file.errorString());
    Database(draft.path(), Database::Access::ReadWrite)
        .execute(qPrintable(QString(WorkspaceSchema).arg(ApplicationId).arg(WorkspaceFormatVersion)));
    return draft.publish(WorkspaceDraft::IfExists::Refuse);
}

Workspace::Workspace(WorkspaceFile file, Database::Patience patience)
    : m_file(std::move(file)),
      m_database(existingPath(m_file),
                 m_file.isReadOnly ? Database::Access::Immutable : Database::Access::ReadWrite, patience)
{
    if (m_database.integer("PRAGMA application_id") != ApplicationId)
        throw Failure::inFile(m_file.path, Tr::tr("This is not a Semascope workspace."));
    if (const qint64 version = m_database.integer("PRAGMA user_version"); version > WorkspaceFormatVersion) {
        throw Failure::inFile(
            m_file.path,
            Tr::tr(
                "This workspace has format %1, from a newer Semascope; this one reads up to format %2. Please update Semascope.")
                .arg(version)
                .arg(WorkspaceFormatVersion));
    }
    // The last only reads, which makes a file that was in another mode show as in use.
    if (!m_file.isReadOnly)
        m_database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version");
}

QList<Resource> Workspace::resources(const QString &kind)
{
    return readyResources(m_database, "? IN (kind, '')", kind);
}

std::optional<Resource> Workspace::find(const QString &name)
{
    const QList<Resource> found = readyResources(m_database, "name = ?", name);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

Resource Workspace::resource(ResourceId id)
{
    const QList<Resource> found = readyResources(m_database, "id = ?", id);
    if (found.isEmpty())
        throw Failure(Tr::tr("That data has been removed from the workspace."));
    return found.first();
}

Resource Workspace::require(const QString &name, const QString &kind)
{
    QStringList names;
    for (const Resource &resource : resources(kind)) {
        if (resource.name == name)
            return resource;
        names << resource.name;
    }
    const QString missing = kind.isEmpty()
                                ? Tr::tr("Nothing here is called “%1”.").arg(name)
                                : Tr::tr("Nothing of the kind “%1” is called “%2”.").arg(kind, name);
    throw Failure::inFile(
        m_file.path, names.isEmpty() ? missing : Tr::tr("%1 There are: %2.").arg(missing, names.join(", ")));
}

QString Workspace::freeName(const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; find(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

void Workspace::updateSettings(const Resource &resource)
{
    m_database.run("UPDATE resources SET settings = ? WHERE id = ?",
                   compactJson(QJsonDocument(resource.settings)), resource.id);
}

void Workspace::remove(const Resource &resource)
{
    Transaction transaction(m_database);
    refuseIfUsed(*this, resource);
    std::unique_ptr<QLockFile> lock = claim(resource.id);
    if (!lock)
        throw Failure(
            Tr::tr("A job is working on “%1”. Cancel it or let it finish first.").arg(resource.name));
    m_database.run("UPDATE resources SET state = 'removed' WHERE id = ?", resource.id);
    transaction.commit();
    lock.reset();
    sweep();
}

void Workspace::sweep()
{
    if (m_file.isReadOnly)
        return;
    QList<ResourceId> leftovers;
    for (Statement row = m_database.query("SELECT id FROM resources WHERE state <> 'ready'"); row.next();)
        leftovers << row.integer(0);

    for (const ResourceId id : std::as_const(leftovers)) {
        const std::unique_ptr<QLockFile> lock = claim(id);
        // Its job may have finished since the list was made.
        if (!lock || m_database.integer("SELECT state = 'ready' FROM resources WHERE id = ?", id) != 0)
            continue;
        for (const QString &table : resourceTables(m_database))
            deleteRows(table, id);
        m_database.run("DELETE FROM resources WHERE id = ?", id);

        // Each round is a short transaction. A file without auto-vacuum never shrinks, and ends the loop at
        // once.
        for (qint64 before = -1, now = 0; (now = m_database.integer("PRAGMA freelist_count")) != before;
             before = now)
            m_database.execute("PRAGMA incremental_vacuum(256)");
    }
}

void Workspace::deleteRows(const QString &table, ResourceId id)
{
    QStringList keys;
    for (Statement row = m_database.query("SELECT name FROM pragma_table_info(?) WHERE pk > 0", table);
         row.next();)
        keys << quotedIdentifier(row.text(0));
    Statement erase = m_database.prepare(
        QString("DELETE FROM %1 WHERE (%2) IN (SELECT %2 FROM %1 WHERE resource = ? LIMIT ?)")
            .arg(quotedIdentifier(table), keys.isEmpty() ? "rowid" : keys.join(','))
            .toStdString());

    // Rows range from a few bytes to a megabyte, so the batch grows and shrinks with the time it takes.
    constexpr qint64 AimMilliseconds = 15;
    qint64 batch = 8;
    do {
        QElapsedTimer timer;
        timer.start();
        erase.run(id, batch);
        batch = timer.elapsed() < AimMilliseconds ? batch * 2 : (batch + 1) / 2;
    } while (m_database.changedRows() > 0);
}

QString Workspace::setting(const QString &key)
{
    Statement row = m_database.query("SELECT value FROM settings WHERE key = ?", key);
    return row.next() ? row.text(0) : QString();
}

void Workspace::setSetting(const QString &key, const QString &value)
{
    m_database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
}

std::unique_ptr<QLockFile> Workspace::claim(ResourceId id) const
{
    if (m_file.isReadOnly)
        throw Failure::inFile(m_file.path, Tr::tr("The workspace is read-only. Save a copy of it first."));
    auto lock = std::make_unique<QLockFile>(claimPathOf(m_file, id));
    return takeLock(*lock) ? std::move(lock) : nullptr;
}

void Workspace::checkIntegrity()
{
    for (Statement row = m_database.query("PRAGMA integrity_check(2000000000)"); row.next();) {
        // SQLite 3.40 sees NULLs that are not there in a table whose key is not its first columns. A real one
        // reads as 0 or as empty.
        if (const QString finding = row.text(0); finding != "ok" && !finding.startsWith("NULL value in ")) {
            constexpr int LongestFinding = 200;
            throw Failure::inFile(
                m_file.path,
                Tr::tr("The workspace is damaged: %1").arg(finding.simplified().left(LongestFinding)));
        }
    }
}

WorkspaceFile Workspace::saveCopy(const QString &path)
{
    if (QFileInfo(path) == QFileInfo(m_file.path))
        throw Failure::inFile(path, Tr::tr("A copy needs another name than the workspace itself."));
    WorkspaceDraft draft(path, "copying");
    try {
        m_database.run("VACUUM INTO ?", draft.path());
    } catch (const DiskFull &) {
        throw DiskFull(path);
    }
    return draft.publish(WorkspaceDraft::IfExists::Replace);
}

PendingResource::PendingResource(Workspace &workspace, Resource resource, IfTaken ifTaken)
    : m_workspace(workspace), m_resource(std::move(resource)), m_ifTaken(ifTaken)
{
    checkName();
    // A killed attempt at the same job may have left little room on the disk.
    workspace.sweep();
    Database &database = workspace.database();
    Transaction transaction(database);
    database.run("INSERT INTO resources(state, name, kind) VALUES ('pending', ?, ?)", m_resource.name,
                 m_resource.kind);
    m_resource.id = database.lastInsertedRow();
    // The id is new, so a lock of that name is from a job that was killed before it could commit.
    QFile::remove(claimPathOf(workspace.file(), m_resource.id));
    m_claim = workspace.claim(m_resource.id);
    if (!m_claim)
        throw Failure::inFile(workspace.file().path,
                              Tr::tr("A lock file cannot be made in the workspace's folder."));
    transaction.commit();
}

PendingResource::~PendingResource()
{
    m_claim.reset();
    try {
        m_workspace.sweep();
    } catch (...) {
        // What is left stays invisible, and the next sweep takes it.
    }
}

/// The resource that this one will replace, if any.
std::optional<Resource> PendingResource::checkName()
{
    if (m_resource.name.trimmed().isEmpty())
        throw Failure(Tr::tr("The name must not be empty."));
    std::optional<Resource> holder = m_workspace.find(m_resource.name);
    if (holder && (m_ifTaken == IfTaken::Refuse || holder->kind != m_resource.kind))
        throw Failure(
            Tr::tr(
                "The workspace already has something called “%1”. Choose another name, or remove that first.")
                .arg(m_resource.name));
    return holder;
}

Resource PendingResource::commit(qint64 items)
{
    m_resource.items = items;
    QJsonArray uses;
    std::ranges::copy(m_resource.uses, std::back_inserter(uses));

    Database &database = m_workspace.database();
    Transaction transaction(database);
    // What it was made from may have been removed meanwhile.
    for (const ResourceId used : std::as_const(m_resource.uses))
        m_workspace.resource(used);
    if (const std::optional<Resource> replaced = checkName())
        database.run("UPDATE resources SET state = 'removed' WHERE id = ?", replaced->id);
    database.run(
        "UPDATE resources SET state = 'ready', name = ?, origin = ?, licence = ?, uses = ?, items = ? WHERE id = ?",
        m_resource.name, m_resource.origin, m_resource.licence, compactJson(QJsonDocument(uses)), items,
        id());
    m_workspace.updateSettings(m_resource);
    transaction.commit();
    return m_resource;
}

} // namespace semascope
