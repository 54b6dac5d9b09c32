#pragma once

#include "evidencemodel.h"
#include "view.h"

class QLineEdit;
class QListView;

namespace semascope {

/// The panel beside every view: what lies behind the chosen mark, and the place to label it.
/// Its actions() work on the current item from anywhere in the window.
class EvidencePanel : public QWidget
{
    Q_OBJECT

public:
    explicit EvidencePanel(Session &session, QWidget *parent = nullptr);

    void setEvidence(const EvidenceList &evidence);
    const EvidenceModel &model() const { return *m_model; }
    /// All the items with their labels, not only those scrolled to.
    TableSource table() const;

signals:
    void opened(const semascope::Evidence &evidence);

private:
    void makeActions();
    void updateForCurrentItem();
    void setVerdict(int row, Verdict verdict);
    void judgeAndMoveOn(Verdict verdict);
    void saveNote();
    void openCurrent();
    const EvidenceModel::Item *currentItem() const;

    Session &m_session;
    EvidenceModel *m_model;
    TextLabel *m_title;
    TextLabel *m_summary;
    QListView *m_list;
    QLineEdit *m_note;
    /// What the note being typed is about, which stays the same if the list changes meanwhile.
    Evidence m_noteSubject;
    QList<QAction *> m_labelActions;
    QAction *m_open = nullptr;
};

} // namespace semascope
