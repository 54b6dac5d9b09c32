#pragma once

#include "scope.h"

namespace semascope {

/// The commonest words of the scope's corpora that start with \a prefix, commonest first.
QStringList completeWord(Workspace &workspace, const Scope &scope, const QString &prefix, int count);

} // namespace semascope
