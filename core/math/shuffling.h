#pragma once

#include <iterator>
#include <utility>

namespace semascope {

/// Gives the same order on every system, which std::shuffle does not promise.
template <typename Items, typename Random>
void shuffleReproducibly(Items &items, Random &random)
{
    for (std::size_t left = std::size(items); left > 1; --left)
        std::swap(items[left - 1], items[random() % left]);
}

} // namespace semascope
