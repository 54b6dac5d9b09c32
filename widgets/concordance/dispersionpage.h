#pragma once

#include "resultpage.h"

namespace semascope {
class ResultTable;
} // namespace semascope

namespace semascope::concordance {

/// Where in each document the hits fall.
class DispersionPage : public ResultPage
{
    Q_OBJECT

public:
    explicit DispersionPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void compute() override;

private:
    class Plot;
    struct Spread;

    void showDocument(int row, double from);

    ResultTable *m_table;
    std::shared_ptr<const Spread> m_spread;
};

} // namespace semascope::concordance
