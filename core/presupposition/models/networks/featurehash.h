#pragma once

#include <cstdint>
#include <string_view>

namespace semascope::presupposition {

/// Stands for a string or a combination of them. It is the same on every system, as stored models need.
using FeatureHash = std::uint64_t;

constexpr FeatureHash extendHash(FeatureHash hash, FeatureHash part)
{
    hash = (hash ^ part) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

/// ASCII letters count as lower case.
constexpr FeatureHash extendHash(FeatureHash hash, std::string_view text)
{
    for (const char byte : text)
        hash = (hash ^ std::uint8_t(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte)) * 0x100000001B3;
    return extendHash(hash, text.size());
}

/// Of strings, numbers and other hashes, in their order.
template <typename... Parts>
constexpr FeatureHash featureHash(const Parts &...parts)
{
    FeatureHash hash = 0xCBF29CE484222325;
    ((hash = extendHash(hash, parts)), ...);
    return hash;
}

} // namespace semascope::presupposition
