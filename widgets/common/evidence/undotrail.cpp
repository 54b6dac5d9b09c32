#include "undotrail.h"

#include <QAbstractItemView>
#include <QPointer>
#include <QUndoStack>

namespace semascope {

UndoTrail::UndoTrail(const QUndoStack &stack, QObject *parent) : QObject(parent), m_stack(stack)
{
    connect(&stack, &QUndoStack::indexChanged, this, [this](int index) {
        // A new step may have been given the address of one that is gone.
        if (!m_stack.canRedo())
            m_ways.remove(m_stack.command(index - 1));
        else if (const std::function<void()> comeBack = m_ways.value(m_stack.command(index)))
            comeBack();
    });
}

void UndoTrail::remember(const std::function<void()> &comeBack)
{
    if (m_stack.canUndo())
        m_ways.insert(m_stack.command(m_stack.index() - 1), comeBack);
}

std::function<void()> UndoTrail::movingOnIn(QAbstractItemView *list)
{
    return [trail = QPointer(this), list = QPointer(list)] {
        if (!trail || !list)
            return;
        const QModelIndex current = list->currentIndex();
        const auto choose = [list, column = current.column()](int row) {
            if (list && list->isVisible() && row < list->model()->rowCount())
                list->setCurrentIndex(list->model()->index(row, column));
        };
        trail->remember([choose, row = current.row()] { choose(row); });
        choose(current.row() + 1);
    };
}

} // namespace semascope
