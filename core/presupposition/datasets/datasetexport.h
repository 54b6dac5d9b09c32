#pragma once

#include "table.h"
#include "triggerdataset.h"

namespace semascope::presupposition {

/// Rows of `trigger, train, dev, test`: how many examples each task has, that of all triggers last.
Table datasetSummary(const Dataset &dataset);

/// A row for each example of a task and split, or of all: its id, label, source, and its tokens and tags with
/// the marker.
void writeDataset(Workspace &workspace, const Dataset &dataset, const QString &task,
                  std::optional<Split> split, TableSink &sink, Progress &progress);

} // namespace semascope::presupposition
