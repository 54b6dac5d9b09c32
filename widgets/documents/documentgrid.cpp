#include "documentgrid.h"

#include "resulttable.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace semascope::documents {
namespace {

/// Styles hardly mark the current cell of a selected row, but it is the one that Enter and Delete change.
class CurrentCellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!option.state.testFlag(QStyle::State_HasFocus))
            return;
        painter->save();
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        painter->restore();
    }

protected:
    /// Or the count of tokens, on the right of its cell, would touch the next column.
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = ' ' + option->text + u'\u00A0';
    }
};

} // namespace

DocumentGrid::DocumentGrid(QWidget *parent) : QTableView(parent), m_model(new DocumentModel(this))
{
    setAccessibleName(tr("Documents"));
    setModel(m_model);
    styleTable(*this);
    setShowGrid(true);
    setItemDelegate(new CurrentCellDelegate(this));
    setEditTriggers(DoubleClicked | EditKeyPressed);
    QHeaderView *header = horizontalHeader();
    header->setResizeContentsPrecision(60);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);

    auto *sort = new QAction(tr("Sort by This Column"), this);
    sort->setShortcut(tr("Ctrl+Shift+O"));
    sort->setShortcutContext(Qt::WidgetShortcut);
    addAction(sort);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(sort, &QAction::triggered, this, [this, header] {
        const int column = currentIndex().column();
        const bool isAscending =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        emit sortRequested(column, isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DocumentGrid::sortRequested);
    connect(m_model, &DocumentModel::editRequested, this,
            [this](const FieldEdit &edit) { emit editsRequested({edit}); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DocumentGrid::documentChosen);
}

void DocumentGrid::setTable(const SharedTable &table)
{
    const SharedTable before = m_model->table();
    const std::optional<DocumentTable::Row> document = currentDocument();
    const QString column = before->columns().value(currentIndex().column());
    const int scrolled = horizontalScrollBar()->value();

    m_model->setTable(table);
    if (table->columns() != before->columns())
        fitColumns();
    const auto isOfAnotherCorpus = [&table](const DocumentTable::Row &row) {
        return row.corpus != table->rows().front().corpus;
    };
    if (!table->rows().empty())
        setColumnHidden(DocumentTable::CorpusColumn, std::ranges::none_of(table->rows(), isOfAnotherCorpus));
    if (!currentIndex().isValid()) {
        choose(document ? std::max(0, m_model->find(*document)) : 0, column);
        horizontalScrollBar()->setValue(scrolled);
    }
}

void DocumentGrid::fitColumns()
{
    const int letter = fontMetrics().averageCharWidth();
    setColumnHidden(DocumentTable::CorpusColumn, false);
    resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const bool isTitle = column == DocumentTable::TitleColumn;
        setColumnWidth(column, std::clamp(columnWidth(column) + letter, (isTitle ? 26 : 10) * letter,
                                          (isTitle ? 42 : 24) * letter));
    }
}

std::optional<DocumentTable::Row> DocumentGrid::currentDocument() const
{
    const QModelIndex index = currentIndex();
    return index.isValid() ? std::optional(table()->rows()[std::size_t(index.row())]) : std::nullopt;
}

std::vector<DocumentTable::Row> DocumentGrid::selectedDocuments() const
{
    // By ranges, since selectedRows() is slow when all of a long table is selected.
    std::vector<DocumentTable::Row> documents;
    const auto first = table()->rows().begin();
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        if (range.left() == 0)
            documents.insert(documents.end(), first + range.top(), first + range.bottom() + 1);
    }
    return documents;
}

void DocumentGrid::choose(int row, const QString &column)
{
    const int wanted = column.isEmpty() ? currentIndex().column() : int(table()->columns().indexOf(column));
    const QModelIndex index = m_model->index(row, std::max(0, wanted));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index, PositionAtCenter);
}

void DocumentGrid::keyPressEvent(QKeyEvent *event)
{
    const bool canEdit = !isEditing() && currentIndex().flags().testFlag(Qt::ItemIsEditable);
    if (canEdit && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        edit(currentIndex());
    } else if (canEdit && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
        emit editsRequested(
            sameValueFor(selectedDocuments(), table()->columns()[currentIndex().column()], {}));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void DocumentGrid::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    emit editingEnded();
}

} // namespace semascope::documents
