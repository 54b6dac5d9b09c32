#pragma once

#include "chart.h"
#include "learningcurve.h"

namespace semascope::mapping {

enum class CurveMeasure { Precision, Pollution, Loss };

/// The curves must all be by epoch, or all by the number of pairs.
ChartData curveChart(const QList<LearningCurve> &curves, CurveMeasure measure);

} // namespace semascope::mapping
