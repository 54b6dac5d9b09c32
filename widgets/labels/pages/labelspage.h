#pragma once

#include "labelevidence.h"
#include "view.h"

class QPushButton;
class QVBoxLayout;

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::labels {

/// One tab of the Labels view.
class LabelsPage : public QWidget
{
    Q_OBJECT

public:
    explicit LabelsPage(Session &session);

    /// \a study is null for a page that is about all the labels.
    void present(const Place &place, const StudyPointer &study);
    /// Drops whatever is still being worked out.
    void leave();

    virtual Figure figure() { return {}; }
    virtual TableSource table() = 0;

signals:
    void placeChosen(const semascope::Place &place);
    void placeSettled(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

protected:
    /// Works out and shows the page for place() and study().
    virtual void compute() = 0;

    Session &session() const { return m_session; }
    const Place &place() const { return m_place; }
    const StudyPointer &study() const { return m_study; }
    /// Whether the page is shown again at the place where it was, as it is when a label has been saved.
    bool isRepeat() const { return m_isRepeat; }
    QVBoxLayout &body() const { return *m_body; }
    Loader &loader() { return m_loader; }

    /// The line at the top of the page.
    void setRemark(const QString &remark);
    /// Records a choice within the page, without a step in the history.
    void settleOption(const QString &key, const QString &value);
    /// Shows the evidence, unless the page is only restoring its selection: the user may be labelling there.
    void showEvidence(const EvidenceList &evidence);
    /// Sets the table and chooses \a row. On a repeat, a table that has not changed is left as it is.
    void fill(ResultTable &view, const Table &table, int row = 0);
    QPushButton *makeButton(const QString &name, const QString &text, const std::function<void()> &action);

private:
    Session &m_session;
    Place m_place;
    StudyPointer m_study;
    Loader m_loader;
    QVBoxLayout *m_body;
    TextLabel *m_remark;
    bool m_isRepeat = false;
    bool m_isRestoring = false;
    bool m_hasBeenFilled = false;
};

/// Some columns of a table of the command line, under the window's headings. A key that it lacks is passed
/// over, and true and false become a tick and nothing.
Table headed(const Table &table, const QList<std::pair<QString, QString>> &headingsByKey);

} // namespace semascope::labels
