#pragma once

#include <QtGlobal>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace semascope {

// Stored arrays are raw little-endian values.
static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN);

/// The Failure for stored data that does not make sense.
[[noreturn]] void throwDamaged();

/// For what is read from a workspace, which may be damaged or a stranger's.
inline void requireIntact(bool condition)
{
    if (!condition)
        throwDamaged();
}

std::string compress(std::string_view bytes);
/// Refuses data that claims to unpack to more than \a maxSize.
std::string decompress(std::string_view packed, std::size_t maxSize);

/// Compresses the values byte plane by byte plane, which suits ids, offsets and counts.
std::string packIntegers(std::span<const std::uint32_t> values);
std::vector<std::uint32_t> unpackIntegers(std::string_view packed, std::size_t maxCount);

} // namespace semascope
