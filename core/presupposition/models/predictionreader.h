#pragma once

#include "importer.h"
#include "input.h"

namespace semascope::presupposition {

struct PredictionRow
{
    qint64 line = 0;
    std::size_t id = 0;
    double probability = 0;
    QString trigger;
    std::vector<float> weights;
};

/// Whether it has a column or key for the id and for the probability, and is no corpus with a text beside
/// them.
bool looksLikePredictions(const FileSample &sample);

/// Reads a table with a header, or JSON lines, for as long as \a visit returns true.
void readPredictions(Input &input, SkippedRows &skipped,
                     const std::function<bool(const PredictionRow &)> &visit);

} // namespace semascope::presupposition
