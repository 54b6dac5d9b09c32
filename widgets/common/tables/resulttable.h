#pragma once

#include "loader.h"
#include "table.h"

#include <QTableView>

namespace semascope {

/// Gives a table the look that all of ours share: whole rows, no grid, compact, and Tab leaves it.
void styleTable(QTableView &view);

/// Shows a Table. A click on a heading sorts it, off the interface thread; Ctrl+C copies the selected rows.
class ResultTable : public QTableView
{
    Q_OBJECT

public:
    ResultTable(Session &session, const QString &accessibleName, QWidget *parent = nullptr);

    /// In the order given. Fractions are shown to \a digits significant digits.
    void setTable(Table table, int digits = 3);
    const Table &table() const;
    /// In the order shown.
    Table shownTable() const;

    /// Rows are numbered as in the Table that was set, whatever the order shown. -1 for none.
    int chosenRow() const;
    QList<int> chosenRows() const;
    void chooseRow(int row);
    QVariant cell(int row, int column) const;

signals:
    /// By a click or by the keys.
    void rowChosen(int row);
    /// By a double click or Enter.
    void rowActivated(int row);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;

    void sortRows(int column, Qt::SortOrder order);
    void measureColumns();
    void fitColumns();
    void copyChosenRows() const;

    Model *m_model;
    Loader m_sorter;
    /// As measured, or as the user dragged them.
    QList<int> m_wantedWidths;
    bool m_isFitting = false;
};

} // namespace semascope
