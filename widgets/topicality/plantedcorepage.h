#pragma once

#include "plantedcore.h"
#include "view.h"

namespace semascope {
class Chart;
class OptionBox;
class ResultTable;
} // namespace semascope

namespace semascope::topicality {

/// How well each method finds a known corpus or sub-corpus that is hidden among other documents.
class PlantedCorePage : public View
{
    Q_OBJECT

public:
    explicit PlantedCorePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    /// The place's own choice, or else its scope, or else the newest sub-corpus or corpus.
    QString plantedName() const;
    void showResult();
    void showMistakes(int method);

    PlantingResult m_result;
    OptionBox *m_planted = nullptr;
    OptionBox *m_noise = nullptr;
    TextLabel *m_remark;
    Chart *m_chart;
    ResultTable *m_table;
};

} // namespace semascope::topicality
