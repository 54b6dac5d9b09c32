#pragma once

#include <QDialog>

class QListWidget;
class QPushButton;

namespace semascope {

class MainWindow;

/// Lets the user list workspaces, and merges them into a new one.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    explicit MergeDialog(MainWindow &window);

    void addWorkspaces(const QStringList &paths);
    /// Starts the job. When it ends, the user is offered the new workspace.
    void mergeInto(const QString &path);

private:
    QStringList listedPaths() const;
    void moveCurrent(int by);
    void updateButtons();

    MainWindow &m_window;
    QListWidget *m_list;
    QPushButton *m_remove;
    QPushButton *m_up;
    QPushButton *m_down;
    QPushButton *m_merge;
};

} // namespace semascope
