#include "sequencebatch.h"

#include "indexorder.h"

#include <algorithm>
#include <numeric>

namespace semascope::neural {

SequenceBatch::SequenceBatch(std::span<const std::size_t> lengths)
{
    std::vector<std::size_t> firstRows(lengths.size());
    std::exclusive_scan(lengths.begin(), lengths.end(), firstRows.begin(), std::size_t(0));
    const auto longestFirst = greatestFirst<std::size_t>(lengths);

    const std::size_t steps = lengths.empty() ? 0 : lengths[longestFirst.front()];
    for (std::size_t step = 0; step < steps; ++step) {
        for (const std::size_t sequence : longestFirst) {
            if (lengths[sequence] <= step)
                break;
            m_rows[Forward].push_back(firstRows[sequence] + step);
            m_rows[Backward].push_back(firstRows[sequence] + lengths[sequence] - 1 - step);
        }
        m_stepStarts.push_back(rows());
    }
}

} // namespace semascope::neural
