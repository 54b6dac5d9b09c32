#pragma once

#include "mappingpage.h"

namespace semascope::mapping {

/// The queries, sorted by what became of them.
class ErrorsPage : public MappingPage
{
    Q_OBJECT

public:
    explicit ErrorsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    void showOutcome(int outcome);

    Chart *m_chart;
    TextLabel *m_explanation;
    ResultTable *m_queryTable;
    /// By Outcome.
    std::vector<Rows> m_queries;
    int m_outcome = 0;
};

} // namespace semascope::mapping
