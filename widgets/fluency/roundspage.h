#pragma once

#include "modelrecord.h"
#include "view.h"

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::fluency {

/// What refining gained, and what each round's classifier learnt.
class RoundsPage : public View
{
    Q_OBJECT

public:
    explicit RoundsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    void showRecord();
    void showRound(int index);
    void explain(Cue cue);

    ModelRecord m_record;
    Loader m_evidenceLoader;
    TextLabel *m_headline;
    TextLabel *m_details;
    ResultTable *m_table;
    Chart *m_chart;
    TextLabel *m_explanation;
};

} // namespace semascope::fluency
