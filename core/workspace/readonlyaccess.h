#pragma once

#include <QString>

namespace semascope {

/// How SQLite reads a workspace without changing it or making files beside it, and yet sees what is still in
/// its journal.
struct ReadOnlyAccess
{
    QString uri;
    /// Whether the connection must be in exclusive locking mode, which keeps the journal's index in memory.
    bool hasPrivateIndex = false;

    static ReadOnlyAccess to(const QString &path);
};

} // namespace semascope
