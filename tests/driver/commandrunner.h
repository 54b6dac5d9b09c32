#pragma once

#include "progress.h"
#include "table.h"

namespace semascope::test {

/// Runs a command line in this process, which is quick and lets it be cancelled. Gives what `--json` prints.
Table runCommand(const QStringList &arguments, Progress &progress);
Table runCommand(const QStringList &arguments);

} // namespace semascope::test
