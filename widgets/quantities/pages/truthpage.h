#pragma once

#include "quantitypage.h"
#include "truevalues.h"

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::quantities {

class OptionField;

/// Text against truth. Its options are `truth` (the file), `rows`, and those of EvaluationRequest.
class TruthPage : public QuantityPage
{
    Q_OBJECT

public:
    explicit TruthPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;
    void clear() override;

private:
    struct Loaded
    {
        QStringList columns;
        /// None if the column or its unit must be chosen first, which `problem` then says.
        std::optional<TruthComparison> comparison;
        QString problem;
    };

    void showComparison(const Loaded &loaded);
    void plot(const ValueFormat &format);
    void listRows(const ValueFormat &format);
    void showRow(int index);

    OptionBox *m_column = nullptr;
    OptionField *m_unit;
    OptionBox *m_rows = nullptr;
    Chart *m_chart;
    ResultTable *m_table;
    TruthComparison m_comparison;
    /// The comparison's rows that the dots and the table's rows stand for.
    QList<int> m_dots;
    QList<int> m_listed;
};

} // namespace semascope::quantities
