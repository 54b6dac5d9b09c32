#pragma once

#include "quantityestimate.h"
#include "quantitypage.h"

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::quantities {

/// The distribution that the word's neighbours suggest, and the words that it rests on. It stands in for the
/// Distribution tab where the word has no measurements.
class EstimatePage : public QuantityPage
{
    Q_OBJECT

public:
    explicit EstimatePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;
    void clear() override;

private:
    void showEstimate(profile::QuantityEstimate estimate, const QStringList &comparisons);
    void drawChart();
    void chooseBasis(int index);

    profile::QuantityEstimate m_estimate;
    TextLabel *m_headline;
    Chart *m_chart;
    ResultTable *m_basis;
};

} // namespace semascope::quantities
