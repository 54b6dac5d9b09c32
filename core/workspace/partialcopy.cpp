#include "partialcopy.h"

#include "resourcerows.h"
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
    // The draft is only copied from, and flushing it would delay a cancel.
    m_copy.database().execute("PRAGMA synchronous = OFF");
}

void PartialCopy::withOriginal(const std::function<void()> &work)
{
    withAttached(m_copy.database(), m_original.file(), "original", work);
}

void PartialCopy::copyResource(const Resource &resource)
{
    listResource(resource);
    copyRows(m_original, resource.id, m_copy, resource.id);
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
    makeTableLike(m_original.database(), table, m_copy.database());
    withOriginal([&] {
        m_copy.database().run(QString("INSERT INTO main.%1 SELECT * FROM original.%1")
                                  .arg(quotedIdentifier(table))
                                  .toStdString());
    });
}

} // namespace semascope
