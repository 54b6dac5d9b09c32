#pragma once

#include "collocates.h"
#include "resultpage.h"

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::concordance {

/// The words that stand near the hits more often than chance has it.
class CollocatesPage : public ResultPage
{
    Q_OBJECT

public:
    explicit CollocatesPage(Session &session);

    TableSource table() override;

protected:
    void compute() override;

private:
    CollocateSettings settings() const;
    void showCollocations(int row);

    ResultTable *m_table;
};

} // namespace semascope::concordance
