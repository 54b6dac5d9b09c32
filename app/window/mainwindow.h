#pragma once

#include "history.h"
#include "views.h"

#include <QMainWindow>

class QComboBox;
class QSplitter;
class QStackedWidget;

namespace semascope {

class EvidencePanel;
class JobBar;
class LabelFilterBox;
class NavigationList;
class SearchBox;
struct ImportResult;

/// The frame around the views: navigation, search, evidence and jobs. Its menus are in WindowMenus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Session &session);

    /// For a user rather than for a script: from now on failures are shown in dialogs, unfinished parsing is
    /// resumed, and the window's size and workspace are remembered.
    void attendToUser();
    bool isAttended() const { return m_isAttended; }

    /// Opens at \a place, or without one at the view that suits the workspace. On failure the session says
    /// why.
    bool open(const WorkspaceFile &file, const Place &place = {});
    void go(const Place &place);
    void switchTo(const QString &view) { go(m_history.placeIn(view)); }
    void step(int by);
    /// Offers each file for adding in turn; with none, lets the user choose one.
    void addData(const QStringList &paths = {});
    void focusSearch();

    Session &session() const { return m_session; }
    const History &history() const { return m_history; }
    /// Null until a workspace is open.
    View *currentView() const;
    EvidencePanel &evidencePanel() const { return *m_evidence; }

signals:
    void placeChanged();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void makeToolBar();
    View *viewNamed(const QString &name);
    Place firstPlace() const;
    void showCurrentPlace();
    void reflectPlace();
    void listScopes();
    void search(const QString &text);
    void openEvidence(const Evidence &evidence);
    void finishAdding(const ImportResult &result);

    Session &m_session;
    History m_history;
    QList<ViewEntry> m_entries = allViews();
    /// Made when first visited, which keeps the launch quick.
    QMap<QString, View *> m_views;
    OptionBox::Choices m_scopeChoices;
    bool m_isAttended = false;

    SearchBox *m_search;
    QComboBox *m_scopes;
    LabelFilterBox *m_labelFilter;
    NavigationList *m_navigation;
    QStackedWidget *m_pages;
    EvidencePanel *m_evidence;
    QSplitter *m_splitter;
    JobBar *m_jobs;
};

} // namespace semascope
