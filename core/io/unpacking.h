#pragma once

#include "packing.h"

namespace semascope {

/// Keeps a small file from a stranger from unpacking to gigabytes. Nothing real that is so large packs so
/// well.
inline void requirePlausibleSize(std::uint64_t unpackedBytes, std::uint64_t packedBytes)
{
    constexpr std::uint64_t AlwaysAllowed = std::uint64_t(256) << 20;
    constexpr std::uint64_t GreatestRatio = 256;
    requireIntact(unpackedBytes <= AlwaysAllowed + GreatestRatio * packedBytes);
}

} // namespace semascope
