#include "navigationlist.h"

#include "theme.h"

#include <QEvent>

namespace semascope {
namespace {

constexpr int ViewNameRole = Qt::UserRole;

} // namespace

NavigationList::NavigationList(const QList<ViewEntry> &entries, QWidget *parent) : QListWidget(parent)
{
    setObjectName("navigation");
    setAccessibleName(tr("Views"));
    setFrameShape(QFrame::NoFrame);
    setIconSize({20, 20});
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);

    using enum ViewEntry::Group;
    const int line = fontMetrics().height();
    ViewEntry::Group group = Main;
    int widest = 0;
    for (const ViewEntry &entry : entries) {
        if (entry.group == Unlisted)
            continue;
        if (entry.group != group)
            addHeading(entry.group == Texts ? tr("Corpus") : tr("Workspace"));
        group = entry.group;
        auto *item = new QListWidgetItem(theme::icon(entry.name), entry.title, this);
        item->setData(ViewNameRole, entry.name);
        item->setSizeHint({0, group == Main ? 2 * line : 3 * line / 2});
        widest = std::max(widest, fontMetrics().horizontalAdvance(entry.title));
    }
    setFixedWidth(widest + 52);

    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item && item->data(ViewNameRole) != m_marked)
            emit chosen(item->data(ViewNameRole).toString());
    });
}

void NavigationList::addHeading(const QString &text)
{
    auto *item = new QListWidgetItem(text, this);
    item->setFlags(Qt::NoItemFlags);
    item->setForeground(theme::mutedText(palette()));
    item->setTextAlignment(Qt::AlignLeading | Qt::AlignBottom);
    item->setSizeHint({0, 2 * fontMetrics().height()});
}

void NavigationList::changeEvent(QEvent *event)
{
    QListWidget::changeEvent(event);
    for (int row = 0; event->type() == QEvent::PaletteChange && row < count(); ++row) {
        if (item(row)->flags() == Qt::NoItemFlags)
            item(row)->setForeground(theme::mutedText(palette()));
    }
}

void NavigationList::mark(const QString &viewName)
{
    m_marked = viewName;
    setCurrentIndex(
        model()->match(model()->index(0, 0), ViewNameRole, viewName, 1, Qt::MatchExactly).value(0));
}

} // namespace semascope
