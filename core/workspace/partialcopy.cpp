#include "partialcopy.h"

#include "schema.h"
#include "translate.h"

#include <QFileInfo>

namespace semascope {
namespace {

WorkspaceFile draftIn(const WorkspaceDraft &draft, const QString &path, const Workspace &original)
{
    if (QFileInfo(path) == QFileInfo(original.file().path))
        throw Failure::inFile(path, Tr::tr("A copy needs another name than the workspace itself."));
    return WorkspaceFile::create(draft.path());
}

} // namespace

PartialCopy::PartialCopy(Workspace &original, const QString &path)
    : m_original(original), m_path(path), m_draft(path, "draft"), m_copy(draftIn(m_draft, path, original))
{
}

void PartialCopy::withOriginal(const std::function<void()> &work)
{
    withAttached(m_copy.database(), m_original.file(), "original", work);
}

void PartialCopy::makeTable(const QString &table)
{
    if (m_copy.database().hasTable(table.toStdString()))
        return;
    for (
        Statement row = m_original.database().query(
            "SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND type IN ('table', 'index') AND sql NOT NULL "
            "ORDER BY type DESC",
            table);
        row.next();)
        m_copy.database().run(row.bytes(0));
}

void PartialCopy::copyResource(const Resource &resource)
{
    listResource(resource);
    for (const QString &table : resourceTables(m_original.database())) {
        const QString rows = QString("%1 WHERE resource = ?").arg(quotedIdentifier(table));
        if (m_original.database().integer(("SELECT 1 FROM " + rows).toStdString(), resource.id) == 0)
            continue;
        makeTable(table);
        withOriginal([&] {
            m_copy.database().run(QString("INSERT INTO main.%1 SELECT * FROM original.%2")
                                      .arg(quotedIdentifier(table), rows)
                                      .toStdString(),
                                  resource.id);
        });
    }
}

void PartialCopy::listResource(const Resource &resource)
{
    Database &database = m_copy.database();
    withOriginal([&] {
        database.run("INSERT INTO main.resources SELECT * FROM original.resources WHERE id = ?", resource.id);
    });
    database.run("UPDATE resources SET kind = ?, items = ? WHERE id = ?", resource.kind, resource.items,
                 resource.id);
    m_copy.updateSettings(resource);
}

void PartialCopy::copyTable(const QString &table)
{
    if (!m_original.database().hasTable(table.toStdString()))
        return;
    makeTable(table);
    withOriginal([&] {
        m_copy.database().run(QString("INSERT INTO main.%1 SELECT * FROM original.%1")
                                  .arg(quotedIdentifier(table))
                                  .toStdString());
    });
}

} // namespace semascope
