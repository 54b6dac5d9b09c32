#pragma once

#include "byterows.h"

#include <functional>
#include <limits>

namespace semascope {

struct ScoredRow
{
    std::uint32_t row = 0;
    float score = 0;

    /// The higher score wins, and of equal scores the earlier row.
    bool beats(const ScoredRow &other) const
    {
        return score > other.score || (score == other.score && row < other.row);
    }
};

/// Best first.
using Ranking = std::vector<ScoredRow>;

/// A row with this score is never returned.
constexpr float ExcludedScore = -std::numeric_limits<float>::infinity();

/// Keeps the best of the rows offered.
class BestRows
{
public:
    explicit BestRows(std::size_t count) : m_count(count) {}

    /// What a row must reach to get in.
    float threshold() const { return m_threshold; }
    void offer(std::uint32_t row, float score)
    {
        if (score >= m_threshold)
            insert({row, score});
    }
    Ranking take();

private:
    void insert(ScoredRow entry);

    std::size_t m_count;
    float m_threshold = ExcludedScore;
    Ranking m_heap;
};

struct NearestOptions
{
    std::size_t count = 10;
    /// Added to each row's dot product. It may be empty.
    std::span<const float> bias;
    /// Taken off the score of a query and a row, and never negative. It may be empty.
    std::function<float(std::size_t query, std::uint32_t row)> penalty;
    /// Called often, from any thread, with the share done. It may throw a QException to stop the work.
    std::function<void(double)> report;
};

/// Exact search for the largest dot products. All rows are screened in 8 bits, and those whose error bound
/// leaves them a chance are scored again in floats.
class NearestIndex
{
public:
    /// The rows must outlive the index.
    explicit NearestIndex(ConstRows rows) : NearestIndex(rows, ByteRows::fastestKernel(rows.columns)) {}
    NearestIndex(ConstRows rows, ByteRows::Kernel kernel)
        : m_rows(rows), m_bytes(rows, ByteRows::Role::Candidates, kernel)
    {
    }

    /// Many queries are spread over the processor's cores.
    std::vector<Ranking> search(ConstRows queries, const NearestOptions &options) const;

private:
    class Pass;

    ConstRows m_rows;
    ByteRows m_bytes;
};

} // namespace semascope
