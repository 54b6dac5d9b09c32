#include "tabbedview.h"

#include "pagestack.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace semascope {

TabbedView::TabbedView(Session &session, const QString &accessibleNameOfTabs)
    : View(session), m_header(new QVBoxLayout), m_tabs(new QTabBar), m_underTabs(new QVBoxLayout),
      m_stack(new PageStack)
{
    m_tabs->setAccessibleName(accessibleNameOfTabs);
    m_tabs->setExpanding(false);
    auto *layout = new QVBoxLayout(content());
    layout->addLayout(m_header);
    layout->addWidget(m_tabs);
    layout->addLayout(m_underTabs);
    layout->addWidget(m_stack, 1);
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { go(placeOfTab(m_tabs->tabData(tab).toString())); });
}

void TabbedView::addPage(const QString &name, const QString &title, View *page)
{
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setTabData(m_tabs->addTab(title), name);
    m_stack->addWidget(page);
    // The window may give the view the focus before its first showPage().
    setFocusProxy(currentPage());
    disconnect(&session(), &Session::resourcesChanged, page, nullptr);
    connect(page, &View::placeRequested, this, &TabbedView::go);
    // A page that has been left may still be loading.
    connect(page, &View::placeSettled, this, [this, page](const Place &place) {
        if (page == currentPage())
            settle(place);
    });
    connect(page, &View::evidenceChosen, this, [this, page](const EvidenceList &evidence) {
        if (page == currentPage())
            showEvidence(evidence);
    });
}

void TabbedView::showPage(const QString &name)
{
    int tab = m_tabs->count() - 1;
    while (tab > 0 && m_tabs->tabData(tab) != name)
        --tab;
    if (tab != m_stack->currentIndex())
        currentPage()->leave();
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(tab);
    m_stack->setCurrentIndex(tab);
    m_tabs->show();
    m_stack->show();
    m_isPageShown = true;
    showContent();
    setFocusProxy(currentPage());
    currentPage()->setPlace(place());
}

void TabbedView::hidePages()
{
    currentPage()->leave();
    m_isPageShown = false;
    m_tabs->hide();
    m_stack->hide();
}

void TabbedView::leave()
{
    View::leave();
    currentPage()->leave();
}

View *TabbedView::currentPage() const
{
    return static_cast<View *>(m_stack->currentWidget());
}

Figure TabbedView::figure()
{
    return showsPage() ? currentPage()->figure() : Figure();
}

TableSource TabbedView::table()
{
    return showsPage() ? currentPage()->table() : TableSource();
}

ItemSource TabbedView::reviewItems()
{
    return showsPage() ? currentPage()->reviewItems() : ItemSource();
}

bool TabbedView::filtersByLabel() const
{
    return currentPage()->filtersByLabel();
}

QString TabbedView::message() const
{
    const QString own = View::message();
    return own.isEmpty() && m_isPageShown ? currentPage()->message() : own;
}

} // namespace semascope
