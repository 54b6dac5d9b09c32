#include "nearestindex.h"

#include <Eigen/Core>
#include <QtConcurrentMap>

#include <algorithm>

namespace semascope {
namespace {

/// The candidates of one block stay in the cache, as bytes and as floats, while all queries pass over them.
constexpr std::size_t BlockRows = 8 * ByteRows::Group;
constexpr std::size_t QueriesPerPass = 768;

using GroupValues = Eigen::Array<float, ByteRows::Group, 1>;

Eigen::Map<const GroupValues> groupAt(std::span<const float> values, std::size_t first)
{
    return Eigen::Map<const GroupValues>(&values[first]);
}

} // namespace

void BestRows::insert(ScoredRow entry)
{
    if (m_heap.size() == m_count) {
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
          m_best(queries.rows, BestRows(options.count)),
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
            for (std::size_t query = 0; query < products.rows; ++query)
                rescore(first + query, firstRow, products.row(query));
        }
    }

    void finish(std::span<Ranking> rankings)
    {
        std::ranges::transform(m_best, rankings.begin(), &BestRows::take);
    }

private:
    // With q' and y' for the rounded vectors, q.y - q'.y' is at most |q| |y - y'| + |q - q'| |y'|.
    void rescore(std::size_t query, std::size_t firstRow, std::span<const std::int32_t> products)
    {
        const float step = m_bytes.steps()[query];
        const float length = m_bytes.lengths()[query] + m_bytes.errors()[query];
        const float slack = m_bytes.errors()[query] * m_longest;
        BestRows &best = m_best[query];
        for (std::size_t group = 0; group < products.size(); group += ByteRows::Group) {
            const Eigen::Map<const Eigen::Array<std::int32_t, ByteRows::Group, 1>> whole(&products[group]);
            const GroupValues bounds =
                whole.cast<float>() * groupAt(m_index.m_bytes.steps(), firstRow + group) * step +
                groupAt(m_index.m_bytes.errors(), firstRow + group) * length + groupAt(m_bias, group);
            const float needed = best.threshold() - slack;
            if (bounds.maxCoeff() < needed)
                continue;
            for (std::size_t at = 0; at < ByteRows::Group; ++at) {
                if (bounds[Eigen::Index(at)] < needed || m_bias[group + at] == ExcludedScore)
                    continue;
                const auto row = std::uint32_t(firstRow + group + at);
                const float score =
                    dotProduct(m_queries.row(query), m_index.m_rows.row(row)) + m_bias[group + at];
                if (score > best.threshold())
                    best.offer(row, m_options.penalty ? score - m_options.penalty(m_firstQuery + query, row)
                                                      : score);
            }
        }
    }

    const NearestIndex &m_index;
    const NearestOptions &m_options;
    ConstRows m_queries;
    std::size_t m_firstQuery;
    ByteRows m_bytes;
    std::vector<BestRows> m_best;
    std::vector<std::int32_t> m_products;
    std::array<float, BlockRows> m_bias{};
    float m_longest = 0;
};

std::vector<Ranking> NearestIndex::search(ConstRows queries, const NearestOptions &options) const
{
    Q_ASSERT(queries.rows == 0 || queries.columns == m_rows.columns);
    std::vector<Ranking> rankings(queries.rows);
    std::vector<std::size_t> passes;
    for (std::size_t first = 0; first < queries.rows; first += QueriesPerPass)
        passes.push_back(first);

    std::atomic<std::size_t> rowsDone = 0;
    const auto runPass = [&](std::size_t first) {
        const std::size_t count = std::min(QueriesPerPass, queries.rows - first);
        Pass pass(*this, queries.middleRows(first, count), first, options);
        for (std::size_t row = 0; row < m_rows.rows; row += BlockRows) {
            if (options.report)
                options.report(double(rowsDone += std::min(BlockRows, m_rows.rows - row)) /
                               double(passes.size() * m_rows.rows));
            pass.screenBlock(row);
        }
        pass.finish(std::span(rankings).subspan(first, count));
    };
    // The caller may itself be a task of the global pool, and would then wait for ever for a thread of it.
    const int freeThreads =
        QThreadPool::globalInstance()->maxThreadCount() - QThreadPool::globalInstance()->activeThreadCount();
    if (passes.size() > 1 && freeThreads > 1) {
        QThreadPool pool;
        pool.setMaxThreadCount(freeThreads);
        QtConcurrent::blockingMap(&pool, passes, runPass);
    } else {
        std::ranges::for_each(passes, runPass);
    }
    return rankings;
}

} // namespace semascope
