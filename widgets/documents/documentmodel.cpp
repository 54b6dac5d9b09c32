#include "documentmodel.h"

#include "discard.h"
#include "textlabels.h"

namespace semascope::documents {
namespace {

bool isSameDocument(const DocumentTable::Row &left, const DocumentTable::Row &right)
{
    return left.corpus->id == right.corpus->id && left.document->number == right.document->number;
}

} // namespace

void DocumentModel::setTable(SharedTable table)
{
    const bool isSameShape = table->columns() == m_table->columns() &&
                             std::ranges::equal(table->rows(), m_table->rows(), isSameDocument);
    if (!isSameShape)
        beginResetModel();
    m_table.swap(table);
    m_unsaved.clear();
    if (!isSameShape)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));

    discard(std::move(table));
}

int DocumentModel::find(const DocumentTable::Row &row) const
{
    const auto found = std::ranges::find_if(m_table->rows(), std::bind_front(isSameDocument, row));
    return found == m_table->rows().end() ? -1 : int(found - m_table->rows().begin());
}

int DocumentModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table->rows().size());
}

int DocumentModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table->columns().size());
}

QVariant DocumentModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole && section == DocumentTable::TokensColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    // Not translated, since these are the names to use in conditions.
    return role == Qt::DisplayRole ? QVariant(' ' + m_table->columns().value(section) + ' ') : QVariant();
}

Qt::ItemFlags DocumentModel::flags(const QModelIndex &index) const
{
    const bool isComputed =
        index.column() == DocumentTable::CorpusColumn || index.column() == DocumentTable::TokensColumn;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid() && !isComputed);
}

QVariant DocumentModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const DocumentTable::Row &row = m_table->rows()[std::size_t(index.row())];
    if (index.column() == DocumentTable::TokensColumn) {
        if (role == Qt::TextAlignmentRole)
            return headerData(index.column(), Qt::Horizontal, role);
        return role == Qt::DisplayRole ? QLocale().toString(qint64(row.tokens)) : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        return {};
    const QString text = m_unsaved.value(index, m_table->text(row, index.column()));
    return role == Qt::ToolTipRole && !text.isEmpty() ? plainToolTip(text) : text;
}

bool DocumentModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const FieldEdit edit(m_table->rows()[std::size_t(index.row())], m_table->columns()[index.column()],
                         value.toString().simplified());
    if (problemWithField(edit.field, edit.value).isEmpty()) {
        m_unsaved.insert(index, edit.value);
        emit dataChanged(index, index);
    }
    emit editRequested(edit);
    return true;
}

} // namespace semascope::documents
