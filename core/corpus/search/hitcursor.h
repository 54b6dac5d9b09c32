#pragma once

#include "kwic.h"

#include <algorithm>

namespace semascope {

/// Searches hits that are in the order of the text. It is quickest when each place comes a little after the
/// last.
class HitCursor
{
public:
    explicit HitCursor(const Hits &hits) : m_hits(hits) {}

    /// The index of the first hit that begins here or later.
    std::size_t firstFrom(ResourceId corpus, Position position)
    {
        const TextSpan start{corpus, position, 0};
        if (m_index > 0 && m_hits[m_index - 1] >= start)
            m_index = 0;
        std::size_t reach = 1;
        while (m_index + reach < m_hits.size() && m_hits[m_index + reach] < start)
            reach *= 2;
        const auto range = m_hits.subspan(m_index, std::min(reach, m_hits.size() - m_index));
        return m_index += std::size_t(std::ranges::lower_bound(range, start) - range.begin());
    }

    /// Null if there is none.
    const TextSpan *firstIn(const TextSpan &stretch)
    {
        const std::size_t index = firstFrom(stretch.corpus, stretch.begin);
        return index < m_hits.size() && stretch.contains(m_hits[index]) ? &m_hits[index] : nullptr;
    }

private:
    std::span<const TextSpan> m_hits;
    std::size_t m_index = 0;
};

} // namespace semascope
