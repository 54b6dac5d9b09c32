#pragma once

#include "analysis.h"

namespace semascope::vectors {

Analysis analysis();

} // namespace semascope::vectors
