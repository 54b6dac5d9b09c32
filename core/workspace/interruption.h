#pragma once

#include "progress.h"

namespace semascope {

/// While it exists, cancelling the progress stops this thread's long SQL statements with Cancelled.
class Interruption
{
public:
    explicit Interruption(const Progress &progress);
    Q_DISABLE_COPY_MOVE(Interruption)
    ~Interruption();

    static bool isDue();

private:
    const Progress *m_outer;
};

} // namespace semascope
