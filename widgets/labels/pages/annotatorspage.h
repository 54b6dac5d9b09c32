#pragma once

#include "labelspage.h"

namespace semascope {
class Chart;
} // namespace semascope

namespace semascope::labels {

class AnswerGrid;

/// Each annotator's volume, skill and confusions, and the buttons that leave them out.
class AnnotatorsPage : public LabelsPage
{
    Q_OBJECT

public:
    explicit AnnotatorsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void compute() override;

private:
    struct Profiles;

    void showProfiles(const std::shared_ptr<const Profiles> &profiles);
    void plotAnnotators();
    void showAnnotator(int row);
    void showComparisons(const QString &title,
                         const std::function<bool(const crowd::AnnotatorProfile::Comparison &)> &isWanted);
    std::vector<std::uint32_t> flaggedAnnotators() const;
    void setLeftOut(const std::vector<std::uint32_t> &annotators, bool isLeftOut);
    void deleteLabels();

    std::shared_ptr<const Profiles> m_profiles;
    std::uint32_t m_chosen = 0;
    /// By series and dot: the row of the table.
    QList<QList<int>> m_rowsOfDots;
    ResultTable *m_table;
    Chart *m_volumes;
    TextLabel *m_detailTitle;
    AnswerGrid *m_grid;
    Chart *m_answers;
    QPushButton *m_leaveOut;
    QPushButton *m_leaveOutFlagged;
    QPushButton *m_delete;
};

} // namespace semascope::labels
