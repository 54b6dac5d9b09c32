#pragma once

#include <QObject>

namespace semascope {

class MainWindow;

/// macOS names a file that was double-clicked, or dropped on the Dock, in an event instead of an argument.
/// This has \a window open it if it is a workspace, and otherwise offer to add it.
class FileOpening : public QObject
{
public:
    explicit FileOpening(MainWindow &window);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void openWaitingFiles();

    MainWindow &m_window;
    QStringList m_waiting;
};

} // namespace semascope
