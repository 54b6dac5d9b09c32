#include "flowlayout.h"

namespace semascope::word {

FlowLayout::FlowLayout()
{
    setContentsMargins({});
    setSpacing(3);
}

QLayoutItem *FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[std::size_t(index)].get() : nullptr;
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem *item = m_items[std::size_t(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

QSize FlowLayout::sizeHint() const
{
    return {1, m_items.empty() ? 0 : m_items.front()->sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool moves) const
{
    int rowHeight = 0;
    for (const std::unique_ptr<QLayoutItem> &item : m_items)
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    QPoint next;
    for (const std::unique_ptr<QLayoutItem> &item : m_items) {
        const int width = std::min(item->sizeHint().width(), rect.width());
        if (next.x() > 0 && next.x() + width > rect.width())
            next = {0, next.y() + rowHeight + spacing()};
        if (moves)
            item->setGeometry({rect.topLeft() + next, QSize(width, rowHeight)});
        next.rx() += width + spacing();
    }
    return next.y() + rowHeight;
}

} // namespace semascope::word
