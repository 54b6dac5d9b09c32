#pragma once

#include "evidencemodel.h"
#include "mainwindow.h"
#include "testsupport.h"

#include <QJsonObject>

class QFileDialog;

namespace semascope::test {

/// A real window on a workspace of its own, with settings that touch nothing of the user's.
class Driver
{
public:
    /// The workspace is empty, or a copy of \a original.
    explicit Driver(const QString &original = {});
    Q_DISABLE_COPY_MOVE(Driver)
    ~Driver();

    const Scratch &scratch() const { return m_scratch; }
    Workspace &workspace() { return m_workspace; }
    MainWindow &window() { return *m_window; }

    /// Writes a file and adds it as the command line would, both passes included. Call it before open().
    Resource add(const QString &fileName, const QByteArray &contents,
                 const QMap<QString, QString> &options = {});
    /// Opens the workspace anew at a place, and waits.
    void open(const QString &place = {});

    /// Each of these waits until all the work that it causes is done.
    void wait();
    void go(const QString &place);
    void search(const QString &text);
    /// In the middle, unless \a position is given.
    void click(QWidget *widget, QPoint position = {});
    /// On the widget that has the focus, so shortcuts work.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Has \a path chosen in the next file dialog.
    void chooseFile(const QString &path);

    QString place() const { return m_window->history().current().toString(); }
    View &view() const { return *m_window->currentView(); }
    const EvidenceModel &evidence() const;
    /// The primary highlight of an item in the evidence panel.
    QString highlighted(int row) const;
    /// What the session reported as failed.
    const QStringList &failures() const { return m_failures; }

    /// The visible widget of that type, and of that object name or accessible name if one is given. Throws if
    /// there is none.
    template <typename Widget>
    Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : m_window->findChildren<Widget *>()) {
            if (widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
                return widget;
        }
        throw Failure("No such widget: " + name);
    }

private:
    Scratch m_scratch;
    Workspace m_workspace;
    QStringList m_failures;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
};

void chooseIn(QFileDialog &dialog, const QString &path);

struct ProgramResult
{
    int status = 0;
    QByteArray output;
    QString errors;

    /// The output of `--json`.
    QList<QJsonObject> rows() const;
};

/// Runs one of the built programs.
ProgramResult runProgram(const QString &name, const QStringList &arguments, const QByteArray &input = {});

inline ProgramResult runCli(const QStringList &arguments, const QByteArray &input = {})
{
    return runProgram("semascope-cli", arguments, input);
}

} // namespace semascope::test
