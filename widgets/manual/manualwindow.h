#pragma once

#include "manualpages.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace semascope::manual {

class PageBrowser;

/// The manual in a window of its own, so that it can stand beside what it explains.
class ManualWindow : public QWidget
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent = nullptr);

    /// Brings the window forward at docs/NAME.md.
    void showPage(const QString &name);

private:
    void listPagesWithSearchText();
    void followPage();
    void findNext();

    QList<Page> m_pages = pages();
    QLineEdit *m_search;
    QListWidget *m_contents;
    PageBrowser *m_browser;
};

} // namespace semascope::manual
