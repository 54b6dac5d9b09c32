#pragma once

#include "failure.h"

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
};

} // namespace semascope
