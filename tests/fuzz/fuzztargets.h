#pragma once

#include "importer.h"

#include <functional>

namespace semascope::fuzz {

/// Gives any bytes to one parser. It may throw a Failure; anything else that goes wrong is a fault.
using Target = std::function<void(const QByteArray &)>;
using Targets = QMap<QString, Target>;

/// By name, which is also that of the target's folder of seeds.
const Targets &targets();

Targets corpusTargets();
Targets tableTargets();
Targets queryTargets();
Targets modelTargets();

/// Whether the target took the bytes without a Failure.
bool accepts(const Target &target, const QByteArray &bytes);

/// Throws a std::logic_error, which no parser catches, if a result breaks what its readers rely on.
void expect(bool holds, const char *promise);

/// Writes a temporary file, over the last of that name, and gives its path.
QString fileOf(const QString &name, const QByteArray &bytes);

/// An archive whose files are divided by form feeds, each with its path on its first line. A real one has
/// checksums, which no mutation survives.
QByteArray archiveOfParts(const QByteArray &bytes);

/// Empty, and replaced by the next call.
Workspace emptyWorkspace();
/// A small parsed corpus with metadata, which must not be changed.
Workspace &sampleWorkspace();

} // namespace semascope::fuzz
