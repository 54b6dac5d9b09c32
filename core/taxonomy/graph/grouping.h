#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace semascope::taxonomy {

/// The numbers from 0 to some count, sorted into groups, such as edges by their parent.
class Grouping
{
public:
    Grouping() = default;

    /// Items whose \a groupOf is not below \a groups are left out.
    template <typename GroupOf>
    Grouping(std::size_t groups, std::size_t items, GroupOf groupOf) : m_starts(groups + 1)
    {
        for (std::uint32_t item = 0; item < items; ++item) {
            if (const std::size_t group = groupOf(item); group < groups)
                ++m_starts[group + 1];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_items.resize(m_starts.back());
        std::vector<std::uint32_t> next = m_starts;
        for (std::uint32_t item = 0; item < items; ++item) {
            if (const std::size_t group = groupOf(item); group < groups)
                m_items[next[group]++] = item;
        }
    }

    std::span<const std::uint32_t> operator[](std::size_t group) const
    {
        return {m_items.data() + m_starts[group], m_starts[group + 1] - m_starts[group]};
    }
    /// For putting a group in another order than the rising one.
    std::span<std::uint32_t> reorderable(std::size_t group)
    {
        return {m_items.data() + m_starts[group], m_starts[group + 1] - m_starts[group]};
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_items;
};

} // namespace semascope::taxonomy
