#pragma once

#include "testsupport.h"

#include <QJsonObject>

namespace semascope::bench {

struct Timing
{
    double wallSeconds = 0;
    /// Of all the process's threads.
    double cpuSeconds = 0;
};

Timing measure(const std::function<void()> &work);
/// The fastest of several runs.
Timing measureBest(int runs, const std::function<void()> &work);

/// Runs a script of this folder on one thread with the Python that SEMASCOPE_PYTHON names, and returns the
/// JSON object on the last line of its output. If it fails, says so and returns an empty object.
QJsonObject runPeer(const QString &script, const QStringList &arguments);

void report(const QString &what, double value, const QString &unit);
/// Reports both times and their ratio. A peer that did not run has the time 0.
void reportAgainst(const QString &what, double seconds, const QString &peer, double peerSeconds);

/// A benchmark's main(): needs ../shared, and reports a Failure instead of crashing.
int run(int argc, char **argv, const std::function<void()> &benchmark);

} // namespace semascope::bench
