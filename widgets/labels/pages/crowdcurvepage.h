#pragma once

#include "labelspage.h"

namespace semascope {
class Chart;
} // namespace semascope

namespace semascope::labels {

/// Accuracy against the number of annotators for each item.
class CrowdCurvePage : public LabelsPage
{
    Q_OBJECT

public:
    explicit CrowdCurvePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void compute() override;

private:
    void showCurve();
    void showPoint(int row);

    StudyPointer m_curveStudy;
    crowd::AccuracyCurve m_curve;
    Chart *m_chart;
    ResultTable *m_table;
};

} // namespace semascope::labels
