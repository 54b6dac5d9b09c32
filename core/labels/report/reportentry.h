#pragma once

#include "itemcard.h"
#include "table.h"
#include "workspace.h"

#include <QDate>

namespace semascope {

/// A longer table is cut, and says so.
constexpr qint64 MostReportRows = 200;

/// One thing chosen for the report. Figures and tables are kept as they were when chosen. Labels, and so a
/// sample's results, are read when the report is written.
struct ReportEntry
{
    enum class Type { Figure, Table, Examples, Sample };

    /// Entries are in the order of these; 0 until it is stored.
    qint64 id = 0;
    Type type = Type::Figure;
    QString title;
    /// The user's words about it.
    QString caption;
    /// Where it was seen, with every setting of the view.
    QString place;
    QDate date = QDate::currentDate();
    /// What the workspace held then.
    QList<Resource> sources;

    /// Of a figure: a PNG file, and how wide to show it.
    QByteArray picture;
    int width = 0;
    /// Of a table: its first rows, and how many it had.
    Table table;
    qint64 rowCount = 0;
    QList<ItemCard> examples;
    /// The name of a sample.
    QString sample;

    /// "figure", "table", "examples" or "sample"; and the same for the user.
    QString typeName() const;
    QString typeTitle() const;
};

/// The contents of a workspace's report.
class ReportStore
{
public:
    explicit ReportStore(Workspace &workspace) : m_workspace(workspace) {}

    QList<ReportEntry> entries();
    /// Puts a new entry last, and one that has an id in its place. Returns the id.
    qint64 write(const ReportEntry &entry);
    void remove(qint64 id);
    void swapPlaces(qint64 firstId, qint64 secondId);

private:
    Workspace &m_workspace;
};

} // namespace semascope
