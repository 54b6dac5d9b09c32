#pragma once

namespace semascope {

/// Has Windows treat the standard streams as other systems do: bytes pass unchanged, and the console shows
/// them as UTF-8.
void setUpStandardStreams();

} // namespace semascope
