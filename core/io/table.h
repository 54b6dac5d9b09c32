#pragma once

#include <QSaveFile>
#include <QStringList>
#include <QVariantList>

namespace semascope {

/// Takes a table row by row, so that one of any length can be printed or saved.
/// Cells are text, numbers, lists of text, or null.
class TableSink
{
public:
    TableSink() = default;
    Q_DISABLE_COPY_MOVE(TableSink)
    virtual ~TableSink() = default;

    virtual void begin(const QStringList &columns) = 0;
    virtual void addRow(const QVariantList &cells) = 0;
};

/// A table in memory.
struct Table
{
    QStringList columns;
    QList<QVariantList> rows;

    void writeTo(TableSink &sink) const;
};

/// Keeps the first rows of what it is given, and counts them all.
class TableRecorder : public TableSink
{
public:
    explicit TableRecorder(qint64 mostRows) : m_mostRows(mostRows) {}

    void begin(const QStringList &columns) override { m_table.columns = columns; }
    void addRow(const QVariantList &cells) override;

    const Table &table() const { return m_table; }
    qint64 rowsGiven() const { return m_rowsGiven; }

private:
    Table m_table;
    qint64 m_mostRows;
    qint64 m_rowsGiven = 0;
};

/// A cell as text, with numbers in the C locale.
QString cellText(const QVariant &cell);

/// The same, but text that a spreadsheet would take for a formula gets an apostrophe in front.
QString spreadsheetText(const QVariant &cell);

/// Writes CSV that spreadsheets open correctly: UTF-8 with a byte order mark, and no text taken for a
/// formula. The file appears only on commit().
class CsvWriter : public TableSink
{
public:
    /// Where decimals follow a comma, Excel expects semicolons between the cells.
    enum class Dialect { Commas, Semicolons };

    explicit CsvWriter(const QString &path, Dialect dialect = Dialect::Commas);

    void begin(const QStringList &columns) override;
    void addRow(const QVariantList &cells) override;
    void commit();

private:
    QSaveFile m_file;
    Dialect m_dialect;
};

/// Replaces the file at \a path in one step, or throws a Failure and leaves it as it was.
void saveFile(const QString &path, QByteArrayView bytes);

} // namespace semascope
