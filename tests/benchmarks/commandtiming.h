#pragma once

#include "benchmark.h"

namespace semascope::bench {

struct ProgramTiming : Timing
{
    double peakMegabytes = 0;
};

/// Runs one of the built programs under GNU time, and drops its output. Throws if it fails.
ProgramTiming timeProgram(const QString &name, const QStringList &arguments);

/// The command lines in a file of this folder, with each `$NAME` replaced. `$DATA` is the shared data.
QList<QStringList> readCommands(const QString &fileName, QMap<QString, QString> variables);

/// Runs semascope-cli, and prints its time and memory. A command that fails is reported and takes no time.
ProgramTiming timeCommand(const QStringList &arguments);

/// "small" and "large", or those of them that the benchmark's arguments name.
QStringList chosenSizes();

/// A workspace with data for every view: "small" has half a million words, and "large" all 66 million. It is
/// made, and its making timed, when it is first asked for. Work on a copy to change it.
QString preparedWorkspace(const QString &size);

} // namespace semascope::bench
