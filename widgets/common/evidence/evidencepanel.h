#pragma once

#include "evidencemodel.h"
#include "view.h"

class QLineEdit;
class QListView;

namespace semascope {

class SchemeBar;
class UndoTrail;

/// The panel beside every view: what lies behind the chosen mark, and the place to label it.
/// Its actions() work on the current item from anywhere in the window.
class EvidencePanel : public QWidget
{
    Q_OBJECT

public:
    explicit EvidencePanel(Session &session, QWidget *parent = nullptr);
    ~EvidencePanel() override;

    /// With the text of a LabelFilter, only the items that pass it.
    void setEvidence(const EvidenceList &evidence, const QString &filter = {});
    const EvidenceModel &model() const { return *m_model; }
    /// All the items with their labels, not only those scrolled to.
    TableSource table() const;
    /// Those that are selected, in their order.
    QList<Evidence> chosenItems() const;

signals:
    void opened(const semascope::Evidence &evidence);

private:
    void makeActions();
    void showList(const EvidenceList &evidence);
    void updateForCurrentItem();
    void setVerdict(int row, Verdict verdict);
    void judgeAndMoveOn(Verdict verdict);
    void setSchemeValue(const LabelScheme &scheme, const QString &value);
    void unmark();
    void moveOn();
    void chooseRow(int row);
    void saveNote();
    void openCurrent();
    const EvidenceModel::Item *currentItem() const;

    Session &m_session;
    Loader m_filterLoader;
    EvidenceModel *m_model;
    UndoTrail *m_undoTrail;
    TextLabel *m_title;
    TextLabel *m_summary;
    QListView *m_list;
    SchemeBar *m_schemes;
    QLineEdit *m_note;
    /// What the note being typed is about, which stays the same if the list changes meanwhile.
    Evidence m_noteSubject;
    QList<QAction *> m_labelActions;
    QAction *m_open = nullptr;
};

} // namespace semascope
