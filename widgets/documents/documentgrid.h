#pragma once

#include "documentmodel.h"

#include <QTableView>

namespace semascope::documents {

/// The table of documents. Enter edits a cell, and Delete empties the column in the selected rows.
class DocumentGrid : public QTableView
{
    Q_OBJECT

public:
    explicit DocumentGrid(QWidget *parent = nullptr);

    const SharedTable &table() const { return m_model->table(); }
    /// Stays on the current document and column if they are still there.
    void setTable(const SharedTable &table);
    bool isEditing() const { return state() == EditingState; }

    std::optional<DocumentTable::Row> currentDocument() const;
    std::vector<DocumentTable::Row> selectedDocuments() const;
    /// Keeps the current column unless another is named.
    void choose(int row, const QString &column = {});

signals:
    void documentChosen();
    void editsRequested(const semascope::FieldEdits &edits);
    void editingEnded();
    /// The column is -1 for the order in which the documents were added.
    void sortRequested(int column, Qt::SortOrder order);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitColumns();

    DocumentModel *m_model;
};

} // namespace semascope::documents
