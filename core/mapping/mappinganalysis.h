#pragma once

#include "analysis.h"

namespace semascope::mapping {

Analysis analysis();

} // namespace semascope::mapping
