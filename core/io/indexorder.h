#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace semascope {

/// The numbers below \a count, by rising key. Those of equal keys stay in their order.
template <typename Index = std::uint32_t, typename KeyOf, typename Compare = std::ranges::less>
std::vector<Index> indicesBy(std::size_t count, KeyOf keyOf, Compare compare = {})
{
    std::vector<Index> indices(count);
    std::iota(indices.begin(), indices.end(), Index(0));
    std::ranges::stable_sort(indices, compare, keyOf);
    return indices;
}

/// The indices of the \a values from the greatest down. Those of equal values stay in their order.
template <typename Index = std::uint32_t, typename Values>
std::vector<Index> greatestFirst(const Values &values)
{
    return indicesBy<Index>(
        std::size(values), [&values](Index index) { return values[index]; }, std::ranges::greater());
}

} // namespace semascope
