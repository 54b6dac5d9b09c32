#pragma once

#include "topic.h"
#include "undotrail.h"
#include "view.h"

class QLineEdit;
class QSpinBox;

namespace semascope {
class Chart;
class OptionBox;
class ResultTable;
} // namespace semascope

namespace semascope::topicality {

/// The documents from core to outlier, and the cut between them.
class TopicCorePage : public View
{
    Q_OBJECT

public:
    explicit TopicCorePage(Session &session);
    ~TopicCorePage() override;

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override { load(Choice::Anew); }
    void applyLabels() override { load(Choice::Keep); }

private:
    struct Ranking;
    /// What becomes of the chosen row and its evidence.
    enum class Choice { Anew, Keep };

    void load(Choice choice);
    void showRanking(Choice choice, int chosenDocument);
    void showDocument(int row);
    void askToSave(Core::Side side);

    std::shared_ptr<const Ranking> m_ranking;
    UndoTrail *m_undoTrail;
    QList<OptionBox *> m_options;
    QLineEdit *m_towards;
    Chart *m_chart;
    TextLabel *m_words;
    ResultTable *m_table;
    QSpinBox *m_size;
    TextLabel *m_sizeRemark;
    QPushButton *m_saveCore;
    QPushButton *m_saveRest;
};

} // namespace semascope::topicality
