#pragma once

#include "query.h"

namespace semascope {

/// Reads the Corpus Query Language of CWB and Sketch Engine. Throws a QueryError.
CorpusQuery parseCql(const QString &text);

} // namespace semascope
