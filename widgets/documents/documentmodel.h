#pragma once

#include "fieldedit.h"

#include <QAbstractTableModel>

namespace semascope::documents {

using SharedTable = std::shared_ptr<const DocumentTable>;

/// Shows a DocumentTable. It stores nothing: an edit is asked for, and shown until the next table has it.
class DocumentModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const SharedTable &table() const { return m_table; }
    /// Resets the model only if other rows or columns are shown, so that a selection outlasts an edit.
    void setTable(SharedTable table);
    /// Where a row of an earlier table is now; -1 if it is gone.
    int find(const DocumentTable::Row &row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void editRequested(const semascope::FieldEdit &edit);

private:
    SharedTable m_table = std::make_shared<DocumentTable>();
    QHash<QModelIndex, QString> m_unsaved;
};

} // namespace semascope::documents
