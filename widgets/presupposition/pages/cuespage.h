#pragma once

#include "cueranking.h"
#include "studypage.h"

namespace semascope {
class ResultTable;
}

namespace semascope::presupposition {

/// The phrases that give a trigger away, and how the model does with and without them.
class CuesPage : public StudyPage
{
    Q_OBJECT

public:
    explicit CuesPage(Session &session);

    Figure figure() override;
    TableSource table() override { return sourceOf(m_ranking.table); }

protected:
    void refresh() override;

private:
    void showRanking(CueRanking ranking);
    QString cueOfRow(int row) const { return m_ranking.table.rows[row][0].toString(); }

    CueRanking m_ranking;
    ResultTable *m_table;
};

} // namespace semascope::presupposition
