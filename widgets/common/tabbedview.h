#pragma once

#include "view.h"

class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace semascope {

/// A view whose tabs are views, chosen by the place's `tab` option. Its refresh() ends in showPage().
class TabbedView : public View
{
    Q_OBJECT

public:
    TabbedView(Session &session, const QString &accessibleNameOfTabs);

    void leave() override;
    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override;
    QString message() const override;

protected:
    /// Above the tabs.
    QVBoxLayout &header() const { return *m_header; }
    QVBoxLayout &underTabs() const { return *m_underTabs; }
    /// The first page also stands for any name that no page has. Only showPage() refreshes a page.
    void addPage(const QString &name, const QString &title, View *page);
    /// Gives the place to the page that it names.
    void showPage() { showPage(place().tab()); }
    void showPage(const QString &name);
    /// Leaves only the header, until showPage().
    void hidePages();
    /// Where a click on a tab leads.
    virtual Place placeOfTab(const QString &name) const { return place().withOption(TabOption, name); }

private:
    View *currentPage() const;
    bool showsPage() const { return m_isPageShown && message().isEmpty(); }

    QVBoxLayout *m_header;
    QTabBar *m_tabs;
    QVBoxLayout *m_underTabs;
    QStackedWidget *m_stack;
    bool m_isPageShown = false;
};

} // namespace semascope
