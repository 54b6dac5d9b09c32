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

/// A cell as text, with numbers in the C locale.
QString cellText(const QVariant &cell);

/// The same, but text that a spreadsheet would take for a formula gets an apostrophe in front.
QString spreadsheetText(const QVariant &cell);

/// Writes CSV that spreadsheets open correctly: UTF-8 with a byte order mark, and no text taken for a
/// formula. The file appears only on commit().
class CsvWriter : public TableSink
{
public:
    explicit CsvWriter(const QString &path);

    void begin(const QStringList &columns) override;
    void addRow(const QVariantList &cells) override;
    void commit();

private:
    QSaveFile m_file;
};

/// Replaces the file at \a path in one step, or throws a Failure and leaves it as it was.
void saveFile(const QString &path, QByteArrayView bytes);

} // namespace semascope
