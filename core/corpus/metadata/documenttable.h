#pragma once

#include "subcorpus.h"
#include "table.h"

namespace semascope {

/// The kind of the labels on whole documents. Their item is the document's hash.
constexpr auto DocumentLabelKind = "document";

/// The documents of a scope as rows, at one moment. It shares their metadata with the workspace's cache, so
/// it is cheap to copy, filter and sort.
class DocumentTable
{
public:
    /// The metadata fields follow, the most used first.
    enum Column { TitleColumn, CorpusColumn, TokensColumn, FirstFieldColumn };

    struct Row
    {
        const Resource *corpus = nullptr;
        const DocumentInfo *document = nullptr;
        Position tokens = 0;
    };

    DocumentTable() = default;
    DocumentTable(Workspace &workspace, const Scope &scope);

    const std::vector<Row> &rows() const { return m_rows; }
    qint64 tokenCount() const;

    /// "title", "corpus", "tokens" and the fields.
    const QStringList &columns() const { return m_columns; }
    /// The column's name as it is spelt here, whatever its case in \a name; \a name itself if it is new.
    QString spellingOf(const QString &name) const;
    /// Throws a Failure that lists the columns if there is no such one.
    int requireColumn(const QString &name) const;
    /// For a field that no document has yet.
    void addColumn(const QString &name);

    QString text(const Row &row, int column) const;
    /// The values in a column, the commonest first.
    QStringList commonValues(int column, int count) const;

    void keep(const MetadataCondition &condition);
    /// Keeps the rows that a sub-corpus of these conditions would hold, and gives the conditions to save for
    /// it.
    QList<MetadataCondition> keepSubcorpus(QList<MetadataCondition> conditions);
    /// A condition such as `year>=1900`, if \a filter is one about a column; else nothing.
    std::optional<MetadataCondition> conditionIn(const QString &filter) const;
    /// Keeps the rows that meet the condition, or else those that have the text in some cell.
    void keepMatching(const QString &filter);
    /// Keeps the documents whose labels pass the \a filter, which is the text of a LabelFilter.
    void keepMarked(Workspace &workspace, const QString &filter);
    /// Numbers as numbers, and empty cells last either way.
    void sort(int column, Qt::SortOrder order);

    /// The first row with this title, or else the first whose title contains it; -1 if there is none.
    int findTitle(const QString &title) const;
    QStringList titlesStartingWith(const QString &prefix, int count) const;

    void writeTo(TableSink &sink, Progress &progress) const;

private:
    std::vector<Row> m_rows;
    QStringList m_columns;
    /// What the rows point into.
    std::vector<std::shared_ptr<const void>> m_owners;
};

/// Whether the program works this column out, so that it cannot be edited.
bool isComputedColumn(const QString &name);

} // namespace semascope
