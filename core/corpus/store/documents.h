#pragma once

#include "workspace.h"

#include <QMap>

#include <span>

namespace semascope {

struct DocumentInfo
{
    std::uint32_t number = 0;
    QString title;
    /// Of its text; labels point at it.
    QString hash;
    QMap<QString, QString> metadata;

    /// A metadata field, or "title".
    QString field(const QString &name) const { return name == "title" ? title : metadata.value(name); }
};

DocumentInfo readDocument(Workspace &workspace, ResourceId corpus, std::uint32_t number);
/// In order of number.
std::vector<DocumentInfo> readDocuments(Workspace &workspace, ResourceId corpus);
/// The same, shared until a document is written.
std::shared_ptr<const std::vector<DocumentInfo>> cachedDocuments(Workspace &workspace, ResourceId corpus);
std::vector<std::uint32_t> findDocuments(Workspace &workspace, ResourceId corpus, const QString &hash);

/// Adds the documents or replaces those of the same numbers.
void writeDocuments(Workspace &workspace, ResourceId corpus, std::span<const DocumentInfo> documents);

} // namespace semascope
