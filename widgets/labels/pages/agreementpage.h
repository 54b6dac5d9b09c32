#pragma once

#include "labelspage.h"

namespace semascope::labels {

/// Kappa and alpha, each label's part in them, and how the methods of combining do against gold.
class AgreementPage : public LabelsPage
{
    Q_OBJECT

public:
    explicit AgreementPage(Session &session);

    TableSource table() override;

protected:
    void compute() override;

private:
    struct Figures;

    void showFigures(const std::shared_ptr<const Figures> &figures);
    void showLabel(int row);
    void showMethod(int row);

    std::shared_ptr<const Figures> m_figures;
    ResultTable *m_measures;
    ResultTable *m_labels;
    TextLabel *m_methodsTitle;
    ResultTable *m_methods;
};

} // namespace semascope::labels
