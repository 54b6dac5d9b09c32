#pragma once

#include "labelspage.h"

class QCheckBox;
class QGroupBox;
class QLineEdit;

namespace semascope {
class OptionBox;
} // namespace semascope

namespace semascope::labels {

/// Hands samples out, exports labels, merges what comes back, and lists the conflicts.
class ExchangePage : public LabelsPage
{
    Q_OBJECT

public:
    explicit ExchangePage(Session &session);

    TableSource table() override;

protected:
    void compute() override;

private:
    struct Contents;

    QGroupBox *makeHandOutGroup();
    QGroupBox *makeMergeGroup();
    void showContents(const Contents &contents);
    void handOutSheets();
    void handOutWorkspace();
    void exportLabels(const QString &authorId);
    void merge(const QStringList &paths);

    QList<crowd::Conflict> m_conflicts;
    OptionBox *m_sample = nullptr;
    QWidget *m_handOutControls;
    TextLabel *m_noSample;
    QLineEdit *m_names;
    QLineEdit *m_instructions;
    QCheckBox *m_withDocuments;
    QCheckBox *m_withBookmarks;
    TextLabel *m_mergeReport;
    TextLabel *m_conflictsTitle;
    ResultTable *m_table;
};

} // namespace semascope::labels
