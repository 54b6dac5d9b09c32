#pragma once

#include "comparison.h"
#include "quantitypage.h"

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::quantities {

class OptionField;

/// Adjectives in order, with the votes of their shared heads. Its option is `adjectives`.
class AdjectivePage : public QuantityPage
{
    Q_OBJECT

public:
    explicit AdjectivePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;
    void clear() override;

private:
    void showScale(AdjectiveScale scale);
    void choosePair(int row);

    OptionField *m_adjectives;
    Chart *m_chart;
    ResultTable *m_table;
    AdjectiveScale m_scale;
    /// The steps that each row of the table compares.
    QList<std::pair<int, int>> m_pairs;
};

} // namespace semascope::quantities
