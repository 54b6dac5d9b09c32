#pragma once

namespace semascope {

enum ExitStatus { Done, BadInput, BadUsage };

/// Gives the application its name and version, so that both programs share their settings, and has it speak
/// the system's language, or English where there is no translation.
void setUpApplication();

} // namespace semascope
