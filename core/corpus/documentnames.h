#pragma once

#include "documents.h"

#include <map>

namespace semascope {

/// Names the documents and corpora of a table's rows, reading about each corpus only once.
class DocumentNames
{
public:
    explicit DocumentNames(Workspace &workspace) : m_workspace(workspace) {}

    const QString &corpus(ResourceId id) { return entryOf(id).name; }
    const QString &title(ResourceId corpus, std::uint32_t document);

private:
    struct Entry
    {
        QString name;
        std::shared_ptr<const std::vector<DocumentInfo>> documents;
    };

    const Entry &entryOf(ResourceId corpus);

    Workspace &m_workspace;
    std::map<ResourceId, Entry> m_entries;
};

} // namespace semascope
