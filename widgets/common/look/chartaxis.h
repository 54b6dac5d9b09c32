#pragma once

#include "chart.h"

namespace semascope {

/// \a data with the ranges and ticks filled in that its axes leave open.
ChartData withFittedAxes(ChartData data);

} // namespace semascope
