#include "verdictcolumn.h"

#include "evidencedelegate.h"

#include <QTableView>

namespace semascope::translation {

VerdictColumn::VerdictColumn(QTableView &table, int column) : QStyledItemDelegate(&table), m_table(table)
{
    table.setItemDelegateForColumn(column, this);
}

void VerdictColumn::setVerdicts(const QString &corpusName, const QHash<QString, Verdict> &verdicts)
{
    m_corpusName = corpusName;
    m_verdicts = verdicts;
    m_table.viewport()->update();
}

Verdict VerdictColumn::verdictAt(const QModelIndex &index) const
{
    const QStringList terms{m_corpusName, index.siblingAtColumn(0).data().toString(),
                            index.siblingAtColumn(1).data().toString()};
    return m_verdicts.value(LabelTarget::ofTerms({}, terms).item);
}

void VerdictColumn::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const int side = option.fontMetrics.height();
    const QRect mark = QStyle::alignedRect(option.direction, Qt::AlignLeading | Qt::AlignVCenter,
                                           {2 * side, side}, option.rect);
    if (const Verdict verdict = verdictAt(index); verdict != Verdict::None)
        paintVerdict(*painter, mark, verdict, true, option.palette);
}

} // namespace semascope::translation
