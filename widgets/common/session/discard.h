#pragma once

#include <QThreadPool>

namespace semascope {

/// Frees a result on another thread. For a large one that takes longer than a frame.
template <typename Result>
void discard(Result result)
{
    QThreadPool::globalInstance()->start([old = std::move(result)] {});
}

} // namespace semascope
