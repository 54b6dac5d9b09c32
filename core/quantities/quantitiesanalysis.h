#pragma once

#include "analysis.h"

namespace semascope::quantities {

Analysis analysis();

} // namespace semascope::quantities
