#pragma once

#include "reporting.h"

#include <QObject>

class QMenu;

namespace semascope {

class MainWindow;

/// The Review menu: schemes, samples, bookmarks, and the report.
class ReviewMenu : public QObject
{
    Q_OBJECT

public:
    ReviewMenu(MainWindow &window, QMenu &menu);

private:
    void fillReportMenu(QMenu &menu);
    void listBookmarks(QMenu &menu);

    void drawSample();
    void editSchemes();
    void askForName();
    void askForNameOnce();
    void copyTable();
    void writeReport();

    MainWindow &m_window;
    Loader m_loader;
};

/// The view's figure and table, and the evidence that has been scrolled to, as far as they exist.
QList<review::EntrySource> entriesOnScreen(const MainWindow &window);

} // namespace semascope
