#pragma once

#include "progress.h"

namespace semascope {

/// While it exists, cancelling the progress stops this thread's long SQL statements and long stores with
/// Cancelled.
class Interruption
{
public:
    explicit Interruption(const Progress &progress);
    Q_DISABLE_COPY_MOVE(Interruption)
    ~Interruption();

    static bool isDue();
    /// What this thread is stopped by, for work that it hands to another. Never cancelled if there is
    /// nothing.
    static const Progress &watched();

private:
    const Progress *m_outer;
};

} // namespace semascope
