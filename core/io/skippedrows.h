#pragma once

#include "failure.h"
#include "translate.h"

#include <QStringList>

namespace semascope {

/// Counts what a reader could not use, and keeps the first few reasons to show.
struct SkippedRows
{
    static constexpr int MaxReasons = 10;

    qint64 count = 0;
    QStringList reasons;

    void add(const Failure &reason)
    {
        if (++count <= MaxReasons)
            reasons << reason.message();
    }

    /// For a file of which nothing could be used: why its rows were skipped, or else the \a cause given.
    Failure nothingUsable(const QString &file, const QString &cause) const
    {
        // The first may be only a title above the table.
        return count == 0 ? Failure::inFile(file, cause) : Failure(reasons.mid(0, 2).join('\n'));
    }

    /// The count, and below it the reasons.
    QString summary() const
    {
        const QString heading = count > MaxReasons
                                    ? Tr::tr("%Ln item(s) skipped, among them:", nullptr, int(count))
                                    : Tr::tr("%Ln item(s) skipped:", nullptr, int(count));
        return heading + '\n' + reasons.join('\n');
    }
};

} // namespace semascope
