#pragma once

namespace semascope {

/// The workspace's user_version. Raise it, and add a migration, when an older program would misread what a
/// newer one stores. A new table or blob alone needs neither.
constexpr int WorkspaceFormatVersion = 1;

} // namespace semascope
