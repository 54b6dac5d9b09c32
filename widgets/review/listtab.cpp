#include "listtab.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace semascope::review {

ListTab::ListTab(Session &session, const QString &accessibleName)
    : View(session), m_list(new QListWidget), m_buttons(new QHBoxLayout)
{
    m_list->setAccessibleName(accessibleName);
    m_list->setAlternatingRowColors(true);
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addButton(tr("&Go There"), {}, [this](int row) { openRow(row); });
    addButton(tr("Ed&it…"), Qt::Key_F2, [this](int row) { editRow(row); });
    addButton(tr("&Up"), {}, [this](int row) { moveRow(row, -1); });
    addButton(tr("&Down"), {}, [this](int row) { moveRow(row, 1); });
    addButton(tr("Re&move"), QKeySequence::Delete, [this](int row) { removeRow(row); });
    m_buttons->addStretch();

    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addLayout(m_buttons);
    setFocusProxy(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, &ListTab::showRow);
    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex &index) { openRow(index.row()); });
}

void ListTab::addButton(const QString &text, const QKeySequence &key, const std::function<void(int)> &act)
{
    auto *button = new QPushButton(text);
    button->setAccessibleName(QString(text).remove('&'));
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (m_list->currentRow() >= 0)
            act(m_list->currentRow());
    });
    if (!key.isEmpty())
        m_list->addAction(text, key, button, &QPushButton::click)->setShortcutContext(Qt::WidgetShortcut);
}

void ListTab::setRows(const QStringList &texts)
{
    const QSignalBlocker blocker(m_list);
    const int row = std::max(0, m_list->currentRow());
    m_list->clear();
    m_list->addItems(texts);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    showRow();
}

void ListTab::moveRow(int row, int by)
{
    if (row + by < 0 || row + by >= m_list->count())
        return;
    swapRows(row, row + by);
    m_list->setCurrentRow(row + by);
}

void ListTab::showRow()
{
    showEvidence(m_list->currentRow() < 0 ? EvidenceList() : evidenceOfRow(m_list->currentRow()));
}

} // namespace semascope::review
