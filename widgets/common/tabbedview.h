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

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override;
    QString message() const override;

protected:
    /// Above the tabs.
    QVBoxLayout &header() const { return *m_header; }
    /// The first page's name is empty.
    void addPage(const QString &name, const QString &title, View *page);
    /// Gives the place to the page that it names.
    void showPage();

private:
    View *currentPage() const;

    QVBoxLayout *m_header;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
};

} // namespace semascope
