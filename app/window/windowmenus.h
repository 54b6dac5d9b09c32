#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace semascope {

class MainWindow;

/// The window's menus and what their actions do.
class WindowMenus : public QObject
{
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow &window);

    /// For the tool bar: back and forward; export and add.
    QList<QAction *> historyActions() const { return {m_back, m_forward}; }
    QList<QAction *> dataActions() const { return {m_export, m_addData}; }

private:
    void fillFileMenu(QMenu &menu);
    void fillExportMenu(QMenu &menu);
    void fillEditMenu(QMenu &menu);
    void fillViewMenu(QMenu &menu);
    void listRecent(QMenu &menu);
    void updateEnabled();

    void createWorkspace();
    void openWorkspace();
    void saveCopy();
    QString placeName() const;

    MainWindow &m_window;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_export = nullptr;
    QAction *m_addData = nullptr;
    QList<QAction *> m_needWorkspace;
};

} // namespace semascope
