#pragma once

#include "labelstore.h"

#include <QStyledItemDelegate>

class QTableView;

namespace semascope::translation {

/// Draws ticks and crosses in a table whose first two columns are the source and the target of what is
/// labelled. New labels then need no new table, so its order and selection stay.
class VerdictColumn : public QStyledItemDelegate
{
    Q_OBJECT

public:
    VerdictColumn(QTableView &table, int column);

    /// By LabelTarget::item.
    void setVerdicts(const QString &corpusName, const QHash<QString, Verdict> &verdicts);
    Verdict verdictAt(const QModelIndex &index) const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    QTableView &m_table;
    QString m_corpusName;
    QHash<QString, Verdict> m_verdicts;
};

} // namespace semascope::translation
