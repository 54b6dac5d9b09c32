#pragma once

#include "mappingpage.h"
#include "trainingjob.h"

class QComboBox;
class QPushButton;

namespace semascope::mapping {

/// How the mapping was chosen and learned, and how every other method does on the same pairs.
class MethodsPage : public MappingPage
{
    Q_OBJECT

public:
    explicit MethodsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    void showTable();
    void showReport(const Report &report);
    void showCurves();
    void describeRow(int row);
    void compareMethods();

    TrainingJob m_job;
    MethodComparison m_comparison;
    TextLabel *m_description;
    QComboBox *m_tables;
    QComboBox *m_measures;
    QPushButton *m_compare;
    Chart *m_chart;
    ResultTable *m_table;
};

} // namespace semascope::mapping
