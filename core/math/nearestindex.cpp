#include "nearestindex.h"
#include "parallelwork.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>

namespace semascope {
namespace {

/// The candidates of one block stay in the cache while all queries pass over them.
constexpr std::size_t BlockRows = 8 * ByteRows::Group;
constexpr std::size_t QueriesPerPass = 768;
constexpr std::size_t MaxDoubts = 4096;

void prefetchRow(std::span<const float> row)
{
    constexpr std::size_t FloatsPerLine = 16;
    for (std::size_t at = 0; at < row.size(); at += FloatsPerLine)
        hwy::Prefetch(&row[at]);
}

} // namespace

void BestRows::insert(ScoredRow entry)
{
    if (m_count == 0 || entry.score == ExcludedScore)
        return;
    if (m_heap.size() == m_count) {
        if (!entry.beats(m_heap.front()))
            return;
        std::ranges::pop_heap(m_heap, &ScoredRow::beats);
        m_heap.pop_back();
    }
    m_heap.push_back(entry);
    std::ranges::push_heap(m_heap, &ScoredRow::beats);
    if (m_heap.size() == m_count)
        m_threshold = m_heap.front().score;
}

Ranking BestRows::take()
{
    std::ranges::sort_heap(m_heap, &ScoredRow::beats);
    return std::move(m_heap);
}

/// Takes some of the queries once over all the candidates.
class NearestIndex::Pass
{
public:
    Pass(const NearestIndex &index, ConstRows queries, std::size_t firstQuery, const NearestOptions &options)
        : m_index(index), m_options(options), m_queries(queries), m_firstQuery(firstQuery),
          m_bytes(queries, ByteRows::Role::Queries, index.m_bytes.kernel()),
          m_best(queries.rows, BestRows(options.count)), m_doubts(queries.rows),
          m_products(ByteRows::queryBatch(m_bytes.kernel()) * BlockRows)
    {
    }

    void screenBlock(std::size_t firstRow)
    {
        const std::size_t rows = std::min(BlockRows, m_index.m_rows.rows - firstRow);
        m_bias.fill(ExcludedScore);
        for (std::size_t row = 0; row < rows; ++row)
            m_bias[row] = m_options.bias.empty() ? 0 : m_options.bias[firstRow + row];
        if (std::ranges::max(m_bias) == ExcludedScore)
            return;
        m_longest = std::ranges::max(m_index.m_bytes.lengths().subspan(firstRow, rows));

        const std::size_t padded = (rows + ByteRows::Group - 1) / ByteRows::Group * ByteRows::Group;
        const std::size_t batch = ByteRows::queryBatch(m_bytes.kernel());
        for (std::size_t first = 0; first < m_queries.rows; first += batch) {
            const MatrixView<std::int32_t> products{m_products.data(),
                                                    std::min(batch, m_queries.rows - first), padded};
            m_index.m_bytes.multiply(m_bytes, first, firstRow, products);
            rescoreScheduled();
            for (std::size_t query = 0; query < products.rows; ++query)
                screen(first + query, firstRow, products.row(query));
        }
    }

    void finish(std::span<Ranking> rankings)
    {
        for (std::size_t query = 0; query < m_best.size(); ++query) {
            settleDoubts(query);
            rankings[query] = m_best[query].take();
        }
    }

private:
    // With q' and y' for the rounded vectors, q.y - q'.y' is at most |q| |y - y'| + |q - q'| |y'|.
    void screen(std::size_t query, std::size_t firstRow, std::span<const std::int32_t> products)
    {
        const ByteRows &rows = m_index.m_bytes;
        const ByteRows::Bounds bounds{
            products.data(), &rows.steps()[firstRow], &rows.errors()[firstRow],
            m_bias.data(),   m_bytes.steps()[query],  m_bytes.lengths()[query] + m_bytes.errors()[query]};
        const float slack = m_bytes.errors()[query] * m_longest;
        const float threshold = m_best[query].threshold();
        std::array<std::uint32_t, BlockRows / ByteRows::Group> masks{};
        bounds.mark(std::max(threshold - slack, std::numeric_limits<float>::lowest()),
                    std::span(masks).first(products.size() / ByteRows::Group));

        for (std::size_t group = 0; group < masks.size(); ++group) {
            for (std::uint32_t mask = masks[group]; mask != 0; mask &= mask - 1) {
                const std::size_t at = group * ByteRows::Group + std::size_t(std::countr_zero(mask));
                const ScoredRow hopeful{std::uint32_t(firstRow + at), bounds.at(at) + slack};
                // A row that could win only by its error waits, since the threshold will most likely pass it
                // by.
                if (bounds.at(at) - bounds.errors[at] * bounds.queryLength < threshold)
                    m_doubts[query].push_back(hopeful);
                else
                    schedule(query, hopeful);
            }
        }
        if (m_doubts[query].size() > MaxDoubts)
            settleDoubts(query);
    }

    /// The row is fetched from memory while other work goes on.
    void schedule(std::size_t query, const ScoredRow &hopeful)
    {
        prefetchRow(m_index.m_rows.row(hopeful.row));
        m_scheduled.emplace_back(query, hopeful);
    }

    void rescoreScheduled()
    {
        for (const auto &[query, hopeful] : m_scheduled) {
            if (hopeful.score >= m_best[query].threshold())
                rescore(query, hopeful.row);
        }
        m_scheduled.clear();
    }

    void settleDoubts(std::size_t query)
    {
        for (const ScoredRow &doubt : m_doubts[query]) {
            if (doubt.score >= m_best[query].threshold())
                schedule(query, doubt);
        }
        m_doubts[query].clear();
        rescoreScheduled();
    }

    void rescore(std::size_t query, std::uint32_t row)
    {
        const float score = dotProduct(m_queries.row(query), m_index.m_rows.row(row)) +
                            (m_options.bias.empty() ? 0 : m_options.bias[row]);
        if (score >= m_best[query].threshold())
            m_best[query].offer(row, m_options.penalty ? score - m_options.penalty(m_firstQuery + query, row)
                                                       : score);
    }

    const NearestIndex &m_index;
    const NearestOptions &m_options;
    ConstRows m_queries;
    std::size_t m_firstQuery;
    ByteRows m_bytes;
    std::vector<BestRows> m_best;
    /// By query: rows yet to be rescored, with the most that they can score.
    std::vector<Ranking> m_doubts;
    std::vector<std::pair<std::size_t, ScoredRow>> m_scheduled;
    std::vector<std::int32_t> m_products;
    std::array<float, BlockRows> m_bias{};
    float m_longest = 0;
};

std::vector<Ranking> NearestIndex::search(ConstRows queries, const NearestOptions &options) const
{
    Q_ASSERT(queries.rows == 0 || queries.columns == m_rows.columns);
    std::vector<Ranking> rankings(queries.rows);
    const std::size_t passes = (queries.rows + QueriesPerPass - 1) / QueriesPerPass;
    std::atomic<std::size_t> rowsDone = 0;
    inParallelRuns(queries.rows, QueriesPerPass, [&](std::size_t first, std::size_t end) {
        const std::size_t count = end - first;
        Pass pass(*this, queries.middleRows(first, count), first, options);
        for (std::size_t row = 0; row < m_rows.rows; row += BlockRows) {
            if (options.report)
                options.report(double(rowsDone += std::min(BlockRows, m_rows.rows - row)) /
                               double(passes * m_rows.rows));
            pass.screenBlock(row);
        }
        pass.finish(std::span(rankings).subspan(first, count));
    });
    return rankings;
}

} // namespace semascope
