#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace semascope::neural {

/// Sequences of any lengths, whose items are the rows of one matrix, sequence after sequence. Says which rows
/// a recurrent layer takes together at each step, so that nothing is padded.
class SequenceBatch
{
public:
    enum Direction : std::size_t { Forward, Backward };

    explicit SequenceBatch(std::span<const std::size_t> lengths);

    std::size_t rows() const { return m_rows[Forward].size(); }
    std::size_t steps() const { return m_stepStarts.size() - 1; }
    /// How many sequences have an item at \a step. Never grows, and is 0 at steps().
    std::size_t width(std::size_t step) const
    {
        return step < steps() ? m_stepStarts[step + 1] - m_stepStarts[step] : 0;
    }
    /// How many items all earlier steps hold.
    std::size_t start(std::size_t step) const { return m_stepStarts[step]; }
    /// The rows of step 0, then those of step 1, and so on. A sequence has the same place in each step.
    std::span<const std::size_t> rowsByStep(std::size_t direction) const { return m_rows[direction]; }

private:
    std::vector<std::size_t> m_stepStarts{0};
    std::array<std::vector<std::size_t>, 2> m_rows;
};

} // namespace semascope::neural
