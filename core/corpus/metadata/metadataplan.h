#pragma once

#include "fieldedit.h"
#include "skippedrows.h"

namespace semascope {

/// Metadata for many documents, worked out but not yet stored.
struct MetadataPlan
{
    static constexpr int PreviewRows = 200;

    /// Notes what was found for one document; \a key is what it was known by. No values means no match.
    void add(const DocumentTable::Row &row, const QString &key, const std::optional<QStringList> &values);
    /// The counts, in a few sentences.
    QString summary() const;

    QStringList fields;
    FieldEdits edits;
    /// The first PreviewRows documents that matched, with their values.
    QList<QVariantList> preview;
    qint64 matchedDocuments = 0;
    qint64 replacedValues = 0;
    QStringList unmatchedDocuments;

    /// Of a joined table: its columns, those it was joined on, and the line, key and reason of each unused
    /// row.
    QStringList tableColumns;
    QString keyColumn;
    QString keyField;
    QList<QVariantList> unusedRows;
    SkippedRows skipped;
};

enum class PatternSource { Title, FileName };

/// The file that a document came from, within its folder or archive.
QString fileOf(const DocumentTable::Row &row);

/// See NamePattern.
MetadataPlan planFromPattern(const DocumentTable &documents, const QString &pattern, PatternSource source);

struct JoinRequest
{
    QString path;
    QString encoding;
    /// Where one is empty, it is chosen so that most rows find a document.
    QString keyColumn;
    QString keyField;
};

/// Gives each document the cells of the table's row for it. Case and spacing in a key do not matter, nor the
/// folder and extension of a file. An empty cell changes nothing.
MetadataPlan planFromTable(const DocumentTable &documents, const JoinRequest &request, Progress &progress);

} // namespace semascope
