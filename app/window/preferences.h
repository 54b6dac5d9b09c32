#pragma once

#include "theme.h"
#include "workspace.h"

namespace semascope {

constexpr auto WorkspaceSuffix = "semascope";

/// For a file dialog.
QString workspaceFilter();

/// The workspace that comes with the program. It is never written to.
WorkspaceFile starterWorkspace();
/// As WorkspaceFile::at(), but read-only if it is the starter.
WorkspaceFile workspaceAt(const QString &path);

/// What the program remembers between launches.
namespace preferences {

theme::Appearance appearance();
void setAppearance(theme::Appearance appearance);

/// Those that still exist, newest first.
QStringList recentWorkspaces();
void rememberWorkspace(const QString &path);
/// The newest of them, or else the starter.
WorkspaceFile lastWorkspace();

} // namespace preferences

} // namespace semascope
