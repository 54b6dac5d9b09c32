#pragma once

#include <cstddef>

namespace semascope {

/// Asks for huge pages where the system gives them only on request. It changes nothing but the speed.
void adviseLargeBuffer(void *data, std::size_t bytes);

/// For a buffer that is filled at once. Faulting in tens of megabytes page by page takes longer than filling
/// them.
template <typename Container>
void reserveLarge(Container &container, std::size_t size)
{
    container.reserve(size);
    adviseLargeBuffer(container.data(), size * sizeof(*container.data()));
}

} // namespace semascope
