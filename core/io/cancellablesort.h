#pragma once

#include "progress.h"

namespace semascope {

/// The usual order, for a sort that may take long. Cancelling leaves the items fit only to be thrown away.
inline auto cancellable(const Progress &progress)
{
    return [&progress](const auto &left, const auto &right) {
        progress.throwIfCancelled();
        return left < right;
    };
}

} // namespace semascope
