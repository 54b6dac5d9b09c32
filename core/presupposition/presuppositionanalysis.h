#pragma once

#include "analysis.h"

namespace semascope::presupposition {

Analysis analysis();

} // namespace semascope::presupposition
