#pragma once

namespace semascope {

/// Has the application speak the system's language, or English where there is no translation.
void installTranslations();

} // namespace semascope
