#pragma once

namespace semascope {

enum ExitStatus { Done, BadInput, BadUsage };

/// Gives the application its name and version, so that both programs share their settings, and has it speak
/// the user's language.
void setUpApplication();

} // namespace semascope
