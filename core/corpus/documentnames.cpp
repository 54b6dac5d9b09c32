#include "documentnames.h"

#include "packing.h"

namespace semascope {

const QString &DocumentNames::title(ResourceId corpus, std::uint32_t document)
{
    const std::vector<DocumentInfo> &documents = *entryOf(corpus).documents;
    requireIntact(document < documents.size());
    return documents[document].title;
}

const DocumentNames::Entry &DocumentNames::entryOf(ResourceId corpus)
{
    Entry &entry = m_entries[corpus];
    if (!entry.documents)
        entry = {m_workspace.resource(corpus).name, cachedDocuments(m_workspace, corpus)};
    return entry;
}

} // namespace semascope
