#pragma once

#include "importer.h"
#include "vectorrows.h"

namespace semascope {

/// Whether the sample is word2vec text or binary, or rows of numbers with or without a label in front.
Confidence recogniseTextVectors(const FileSample &sample);

void readTextVectors(Input &input, const QString &encoding, VectorRows &rows);

} // namespace semascope
