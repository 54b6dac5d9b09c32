#pragma once

#include "corpusformat.h"

namespace semascope {

/// One JSON object to a line, with the document in "text".
CorpusFormat jsonLinesFormat();

} // namespace semascope
