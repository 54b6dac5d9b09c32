#pragma once

#include "analysis.h"

namespace semascope::taxonomy {

Analysis analysis();

} // namespace semascope::taxonomy
