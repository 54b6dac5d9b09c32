#include "largebuffer.h"

#include <QtGlobal>

#include <memory>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace semascope {

void adviseLargeBuffer([[maybe_unused]] void *data, [[maybe_unused]] std::size_t bytes)
{
#ifdef Q_OS_LINUX
    constexpr std::size_t HugePage = std::size_t(1) << 21;
    if (std::align(HugePage, HugePage, data, bytes))
        madvise(data, bytes / HugePage * HugePage, MADV_HUGEPAGE);
#endif
}

} // namespace semascope
