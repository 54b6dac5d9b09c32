#pragma once

#include "workspacedraft.h"

namespace semascope {

/// A new workspace that holds only what is put in it, so nothing else of the original can be found in the
/// file. Resources keep their ids.
class PartialCopy
{
public:
    /// Nothing appears at \a path before save().
    PartialCopy(Workspace &original, const QString &path);

    Workspace &workspace() { return m_copy; }

    /// With its rows in every table.
    void copyResource(const Resource &resource);
    /// Only its entry in the list of resources, changed to \a resource.
    void listResource(const Resource &resource);
    /// One that belongs to no resource, if the original has it.
    void copyTable(const QString &table);

    void save() { m_copy.saveCopy(m_path); }

private:
    void withOriginal(const std::function<void()> &work);

    Workspace &m_original;
    QString m_path;
    WorkspaceDraft m_draft;
    Workspace m_copy;
};

} // namespace semascope
