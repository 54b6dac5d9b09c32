#pragma once

#include "chart.h"
#include "valueaxis.h"
#include "wordlists.h"

namespace semascope::quantities {

ChartData::Axis chartAxisOf(const ValueAxis &axis);

/// A row for each word, from the top, with its median as a dot of the first series and its middle half as a
/// whisker. The median of the \a reference word is marked.
ChartData spreadChart(const std::vector<WordRow> &rows, const ValueFormat &format,
                      const QString &reference = {});

} // namespace semascope::quantities
