#include "resulttable.h"

#include "copying.h"
#include "discard.h"
#include "printedcell.h"
#include "textlabels.h"

#include <QClipboard>
#include <QCollator>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace semascope {
namespace {

/// Without a grid, a right-aligned column would touch a left-aligned one.
class PaddedDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = ' ' + option->text + u'\u00A0';
        option->state.setFlag(QStyle::State_HasFocus, false);
    }
};

QList<int> rowsInOrder(qsizetype count)
{
    QList<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

/// Empty cells go last either way.
QList<int> sortedRows(const Table &table, int column, Qt::SortOrder order)
{
    QCollator collator;
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    collator.setNumericMode(true);
    QList<int> rows = rowsInOrder(table.rows.size());
    std::ranges::stable_sort(rows, [&](int leftRow, int rightRow) {
        QVariant left = table.rows[leftRow].value(column);
        QVariant right = table.rows[rightRow].value(column);
        if (left.isNull() || right.isNull())
            return right.isNull() && !left.isNull();
        if (order == Qt::DescendingOrder)
            left.swap(right);
        if (isNumberCell(left) && isNumberCell(right))
            return left.toDouble() < right.toDouble();
        return isNumberCell(left) != isNumberCell(right) ? isNumberCell(left)
                                                         : collator(cellText(left), cellText(right));
    });
    return rows;
}

} // namespace

void styleTable(QTableView &view)
{
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setItemDelegate(new PaddedDelegate(&view));
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setAlternatingRowColors(true);
    view.setTabKeyNavigation(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 8);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

class ResultTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Table &table() const { return m_table; }
    const QList<int> &order() const { return m_order; }

    bool isNumeric(int column) const { return isNumberColumn(m_table, column); }

    void setTable(Table table, int digits)
    {
        m_digits = digits;
        beginResetModel();
        discard(std::exchange(m_table, std::move(table)));
        m_order = rowsInOrder(m_table.rows.size());
        endResetModel();
    }

    void setOrder(const QList<int> &order)
    {
        beginResetModel();
        m_order = order;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_order.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_table.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(isNumeric(section));
        return role == Qt::DisplayRole ? QVariant(' ' + m_table.columns.value(section) + ' ') : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        constexpr int LongText = 25;
        const QVariant cell = m_table.rows[m_order[index.row()]].value(index.column());
        if (role == Qt::DisplayRole)
            return printedCell(cell, QLocale(), m_digits);
        if (role == Qt::ToolTipRole && cellText(cell).size() > LongText)
            return plainToolTip(cellText(cell));
        return role == Qt::TextAlignmentRole ? alignmentOf(isNumberCell(cell)) : QVariant();
    }

private:
    static QVariant alignmentOf(bool isNumber)
    {
        return int(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    }

    Table m_table;
    QList<int> m_order;
    int m_digits = 3;
};

ResultTable::ResultTable(Session &session, const QString &accessibleName, QWidget *parent)
    : QTableView(parent), m_model(new Model(this)), m_sorter(session)
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    styleTable(*this);
    QHeaderView *header = horizontalHeader();

    header->setResizeContentsPrecision(60);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), QKeySequence::Copy, this, &ResultTable::copyChosenRows)
        ->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("Copy the Table as &LaTeX"), this, [this, &session] { copyAsLatex(session, shownTable()); });

    connect(header, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (!m_isFitting && column < m_wantedWidths.size())
            m_wantedWidths[column] = width;
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, &ResultTable::sortRows);
    connect(this, &QTableView::activated, this, [this] { emit rowActivated(chosenRow()); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid())
                    emit rowChosen(m_model->order()[current.row()]);
            });
}

void ResultTable::setTable(Table table, int digits)
{
    m_sorter.cancel();
    m_model->setTable(std::move(table), digits);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    measureColumns();
    fitColumns();
}

void ResultTable::measureColumns()
{
    m_wantedWidths.clear();
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        const int needed = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        m_wantedWidths << std::min(needed, 45 * fontMetrics().averageCharWidth());
    }
}

/// Room to spare goes to a last column of text, or else to all. What is lacking comes off the widest column
/// of text.
void ResultTable::fitColumns()
{
    QList<int> widths = m_wantedWidths;
    if (widths.isEmpty())
        return;
    const auto isText = [this](int column) { return !m_model->isNumeric(column); };
    int spare = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    if (spare > 0 && isText(int(widths.size()) - 1)) {
        widths.last() += spare;
    } else if (spare > 0) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            const int share = spare / int(widths.size() - column);
            widths[column] += share;
            spare -= share;
        }
    }
    for (const int narrowest = 14 * fontMetrics().averageCharWidth(); spare < 0; ++spare) {
        int widest = -1;
        for (int column = 0; column < widths.size(); ++column) {
            if (isText(column) && widths[column] > widths.value(widest, narrowest))
                widest = column;
        }
        if (widest < 0)
            break;
        --widths[widest];
    }

    const QScopedValueRollback fitting(m_isFitting, true);
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column]);
}

void ResultTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ResultTable::sortRows(int column, Qt::SortOrder order)
{
    if (column < 0)
        return;
    m_sorter.load([table = m_model->table(), column,
                   order](Workspace &, Progress &) { return sortedRows(table, column, order); },
                  [this](const QList<int> &rows) {
                      // The evidence panel still shows the chosen row.
                      const int chosen = chosenRow();
                      const QSignalBlocker blocker(this);
                      m_model->setOrder(rows);
                      chooseRow(chosen);
                      scrollToTop();
                  });
}

const Table &ResultTable::table() const
{
    return m_model->table();
}

Table ResultTable::shownTable() const
{
    Table shown{m_model->table().columns, {}};
    for (const int row : m_model->order())
        shown.rows << m_model->table().rows[row];
    return shown;
}

int ResultTable::chosenRow() const
{
    return m_model->order().value(currentIndex().row(), -1);
}

QList<int> ResultTable::chosenRows() const
{
    QModelIndexList selected = selectionModel()->selectedRows();
    std::sort(selected.begin(), selected.end());
    QList<int> rows;
    for (const QModelIndex &index : std::as_const(selected))
        rows << m_model->order()[index.row()];
    return rows;
}

void ResultTable::chooseRow(int row)
{
    setCurrentIndex(m_model->index(int(m_model->order().indexOf(row)), 0));
}

QVariant ResultTable::cell(int row, int column) const
{
    return m_model->table().rows.value(row).value(column);
}

void ResultTable::copyChosenRows() const
{
    QStringList lines;
    for (const int row : chosenRows()) {
        QStringList cells;
        for (const QVariant &value : m_model->table().rows[row])
            cells << spreadsheetText(value).simplified();
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace semascope
