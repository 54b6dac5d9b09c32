#pragma once

#include "evidence.h"

namespace semascope {

class Session;

/// Whether the item stands in a corpus that was shared without its text.
bool lacksText(const Session &session, const Evidence &evidence);

} // namespace semascope
