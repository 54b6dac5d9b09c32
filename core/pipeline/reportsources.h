#pragma once

#include "workspace.h"

namespace semascope {

/// For ReportEntry::sources: what the workspace holds, without the texts outside the named \a scope.
QList<Resource> sourcesOfPlace(Workspace &workspace, const QString &scope);

} // namespace semascope
