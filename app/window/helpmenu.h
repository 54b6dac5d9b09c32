#pragma once

#include <QMenu>

namespace semascope {

class MainWindow;

namespace manual {
class ManualWindow;
}

/// The manual, the welcome page and the credits.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(MainWindow &window);

private:
    void showManual(const QString &page);
    void showAbout();

    MainWindow &m_window;
    manual::ManualWindow *m_manual = nullptr;
};

} // namespace semascope
