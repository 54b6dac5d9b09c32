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
class LabelsPage : public View
{
    Q_OBJECT

public:
    explicit LabelsPage(Session &session);

    /// For the next place that it is given: the study, or why there is none. A page that is about all the
    /// labels gets neither.
    void setStudy(const StudyPointer &study, const QString &problem);
    void leave() override;

protected:
    /// Works out and shows the page for place() and study().
    virtual void compute() = 0;

    const StudyPointer &study() const { return m_study; }
    /// Whether the page is shown again at the place where it was, as it is when a label has been saved.
    bool isRepeat() const { return m_isRepeat; }
    QVBoxLayout &body() const { return *m_body; }

    /// The line at the top of the page.
    void setRemark(const QString &remark);
    /// Records a choice within the page, without a step in the history.
    void settleOption(const QString &key, const QString &value);
    /// Shows the evidence, unless the page is only restoring its selection: the user may be labelling there.
    void offerEvidence(const EvidenceList &evidence);
    /// Sets the table and chooses \a row. On a repeat, a table that has not changed is left as it is.
    void fill(ResultTable &view, const Table &table, int row = 0);
    QPushButton *makeButton(const QString &name, const QString &text, const std::function<void()> &action);

private:
    void refresh() final;

    /// Empty once the page has been left.
    Place m_shownPlace;
    StudyPointer m_study;
    QString m_problem;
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
