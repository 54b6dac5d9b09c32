#include "documents.h"

#include "corpus.h"
#include "packing.h"

#include <QJsonDocument>

namespace semascope {
namespace {

constexpr auto DocumentsRevisionKey = "documents/revision";

constexpr auto DocumentSchema = R"(
    CREATE TABLE IF NOT EXISTS corpus_documents(
        resource INTEGER NOT NULL, number INTEGER NOT NULL, title TEXT NOT NULL, hash TEXT NOT NULL,
        metadata TEXT NOT NULL, PRIMARY KEY (resource, number)) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS corpus_documents_by_hash ON corpus_documents(resource, hash);
)";

DocumentInfo documentFrom(const Statement &row)
{
    DocumentInfo document{std::uint32_t(row.integer(0)), row.text(1), row.text(2), {}};
    const QJsonObject metadata = QJsonDocument::fromJson(row.text(3).toUtf8()).object();
    for (auto it = metadata.begin(); it != metadata.end(); ++it)
        document.metadata.insert(it.key(), it.value().toString());
    return document;
}

} // namespace

DocumentInfo readDocument(Workspace &workspace, ResourceId corpus, std::uint32_t number)
{
    Statement row = workspace.database().query(
        "SELECT number, title, hash, metadata FROM corpus_documents WHERE resource = ? AND number = ?",
        corpus, number);
    requireIntact(row.next());
    return documentFrom(row);
}

std::vector<DocumentInfo> readDocuments(Workspace &workspace, ResourceId corpus)
{
    std::vector<DocumentInfo> documents;
    Statement row = workspace.database().query(
        "SELECT number, title, hash, metadata FROM corpus_documents WHERE resource = ? ORDER BY number",
        corpus);
    while (row.next()) {
        requireIntact(row.integer(0) == qint64(documents.size()));
        documents.push_back(documentFrom(row));
    }
    return documents;
}

std::shared_ptr<const std::vector<DocumentInfo>> cachedDocuments(Workspace &workspace, ResourceId corpus)
{
    return workspace.cached(corpus, "documents", workspace.setting(DocumentsRevisionKey).toLongLong(), [&] {
        std::vector<DocumentInfo> documents = readDocuments(workspace, corpus);
        requireIntact(documents.size() == Corpus(workspace, corpus).documentCount());
        return documents;
    });
}

std::vector<std::uint32_t> findDocuments(Workspace &workspace, ResourceId corpus, const QString &hash)
{
    std::vector<std::uint32_t> numbers;
    Statement row = workspace.database().query(
        "SELECT number FROM corpus_documents WHERE resource = ? AND hash = ?", corpus, hash);
    while (row.next())
        numbers.push_back(std::uint32_t(row.integer(0)));
    return numbers;
}

void writeDocuments(Workspace &workspace, ResourceId corpus, std::span<const DocumentInfo> documents)
{
    constexpr std::size_t RowsPerTransaction = 2000;
    Database &database = workspace.database();
    database.execute(DocumentSchema);
    Statement insert = database.prepare("INSERT OR REPLACE INTO corpus_documents VALUES (?, ?, ?, ?, ?)");
    while (!documents.empty()) {
        const auto batch = documents.first(std::min(RowsPerTransaction, documents.size()));
        Transaction transaction(database);
        for (const DocumentInfo &document : batch) {
            QJsonObject metadata;
            for (const auto &[key, value] : document.metadata.asKeyValueRange())
                metadata.insert(key, value);
            insert.run(corpus, document.number, document.title, document.hash,
                       QString::fromUtf8(QJsonDocument(metadata).toJson(QJsonDocument::Compact)));
        }
        workspace.setSetting(DocumentsRevisionKey,
                             QString::number(workspace.setting(DocumentsRevisionKey).toLongLong() + 1));
        transaction.commit();
        documents = documents.subspan(batch.size());
    }
}

} // namespace semascope
