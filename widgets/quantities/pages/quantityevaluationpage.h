#pragma once

#include "quantityevaluation.h"
#include "quantitypage.h"

class QPushButton;

namespace semascope {
class ResultTable;
}

namespace semascope::quantities {

/// The figures and errors on a test file. Its options are `test` (the file), `items`, and those of
/// EvaluationRequest.
class QuantityEvaluationPage : public QuantityPage
{
    Q_OBJECT

public:
    explicit QuantityEvaluationPage(Session &session);

    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void refresh() override;
    void clear() override;

private:
    void showEvaluation(Evaluation evaluation);
    void showItem(int row);
    void repair();

    QPushButton *m_audit;
    QPushButton *m_repair;
    OptionBox *m_half = nullptr;
    OptionBox *m_estimates = nullptr;
    OptionBox *m_shown = nullptr;
    ResultTable *m_figures;
    ResultTable *m_items;
    QList<Evaluation::Item> m_listed;
};

} // namespace semascope::quantities
