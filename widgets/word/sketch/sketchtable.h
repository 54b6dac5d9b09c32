#pragma once

#include "pairevidence.h"

namespace semascope::word {

/// One relation of a sketch in full, with every measure, and then the unseen pairs that the model likes best.
struct SketchTable
{
    /// It reads the workspace, so it belongs on a worker thread.
    static SketchTable of(Workspace &workspace, const SketchSource &source,
                          const preferences::WordSketch &sketch, preferences::Role role, Progress &progress);

    preferences::Role role;
    /// One for each row.
    std::vector<preferences::WordSketch::Line> lines;
    Table table;
    QString caption;
};

} // namespace semascope::word
