#pragma once

#include "analysis.h"

namespace semascope::translation {

Analysis analysis();

} // namespace semascope::translation
