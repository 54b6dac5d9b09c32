#pragma once

#include "resultpage.h"

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::concordance {

/// The rate of hits by year or category, with a dot for each document.
class TrendPage : public ResultPage
{
    Q_OBJECT

public:
    explicit TrendPage(Session &session);

    void setFields(const QStringList &fields) override;
    Figure figure() override;
    TableSource table() override;

protected:
    void compute() override;

private:
    struct Rates;

    void draw();
    void showGroup(int group);
    void showDocument(int dot);

    OptionBox *m_field;
    Chart *m_chart;
    ResultTable *m_table;
    std::shared_ptr<const Rates> m_rates;
};

} // namespace semascope::concordance
