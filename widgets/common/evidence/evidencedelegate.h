#pragma once

#include "evidencemodel.h"

#include <QStyledItemDelegate>
#include <QTextLayout>

namespace semascope {

QTextCharFormat highlightFormat(Highlight::Role role, const QPalette &palette);
/// A tick or a cross, in its colour if \a isSet and faint otherwise.
void paintVerdict(QPainter &painter, const QRect &rect, Verdict verdict, bool isSet, const QPalette &palette);

/// Draws an EvidenceModel's items as cards, each with its buttons for right and wrong.
class EvidenceDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    EvidenceDelegate(const EvidenceModel &model, QAbstractItemView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    /// Where the button is on a card.
    static QRect buttonRect(const QRect &card, Verdict verdict);

signals:
    void verdictClicked(int row, semascope::Verdict verdict);

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;

private:
    /// Lays out the card's text, and returns its height.
    int layOut(QTextLayout &layout, const EvidenceModel::Item &item,
               const QStyleOptionViewItem &option) const;

    const EvidenceModel &m_model;
    QAbstractItemView *m_view;
};

} // namespace semascope
