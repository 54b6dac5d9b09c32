#include "answertable.h"

#include "answermarks.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace semascope::mapping {
namespace {

constexpr int RankColumn = 0;
constexpr int AnswerColumn = 1;

} // namespace

class AnswerTable::MarkDelegate : public QStyledItemDelegate
{
public:
    explicit MarkDelegate(AnswerTable *table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        paintAnswerMark(*painter, {option.rect.left() + MarkRadius + 3, QRectF(option.rect).center().y()},
                        answerAt(index), option.palette);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {int(2 * MarkRadius), int(MarkRadius)};
        option->font.setBold(answerAt(index).isGold);
    }

private:
    Neighbourhood::Answer answerAt(const QModelIndex &index) const
    {
        return m_table->m_answers.value(index.siblingAtColumn(RankColumn).data().toString());
    }

    AnswerTable *m_table;
};

AnswerTable::AnswerTable(Session &session, const QString &accessibleName)
    : ResultTable(session, accessibleName)
{
    setSelectionMode(SingleSelection);
    setItemDelegateForColumn(AnswerColumn, new MarkDelegate(this));
}

void AnswerTable::setAnswers(const Evaluation &evaluation, const Neighbourhood &around)
{
    m_answers.clear();
    for (const Neighbourhood::Answer &answer : around.answers)
        m_answers.insert(answer.rank == 0 ? QString() : QLocale().toString(qint64(answer.rank)), answer);
    setTable(answersReport(evaluation, around).withTitles());
    // The marks are drawn too, so their names give way before a scroll bar appears.
    horizontalHeader()->setSectionResizeMode(horizontalHeader()->count() - 1, QHeaderView::Stretch);
}

} // namespace semascope::mapping
