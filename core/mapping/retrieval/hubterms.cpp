#include "hubterms.h"

#include "decompositions.h"
#include "nearestindex.h"

#include <cmath>
#include <numeric>

namespace semascope::mapping {
namespace {

/// Calls \a visit with each block of rows and the number of its first.
template <typename Visit>
void forEachBlock(ConstRows rows, std::size_t blockSize, Visit visit)
{
    for (std::size_t first = 0; first < rows.rows; first += blockSize)
        visit(rows.middleRows(first, std::min(blockSize, rows.rows - first)), first);
}

} // namespace

Rows pivotRows(std::size_t sources, std::size_t limit)
{
    Rows rows = firstRows(std::min(sources, limit));
    const std::size_t half = limit / 2;
    for (std::size_t place = half; sources > limit && place < limit; ++place)
        rows[place] = VectorRow(half + (place - half) * (sources - half) / (limit - half));
    return rows;
}

DenseMatrix nearestCosines(ConstRows candidates, ConstRows pivots, std::size_t count, Progress &progress)
{
    const NearestIndex index(pivots);
    DenseMatrix cosines(candidates.rows, std::min(count, pivots.rows));
    forEachBlock(candidates, 12'288, [&](ConstRows block, std::size_t first) {
        const auto report = [&](double share) {
            progress.report((double(first) + share * double(block.rows)) / double(candidates.rows));
        };
        const std::vector<Ranking> rankings =
            index.search(block, {.count = cosines.columns(), .report = report});
        for (std::size_t row = 0; row < block.rows; ++row)
            std::ranges::transform(rankings[row], cosines.row(first + row).begin(), &ScoredRow::score);
    });
    return cosines;
}

std::vector<float> crowdingOf(const DenseMatrix &cosines, std::size_t count)
{
    std::vector<float> means(cosines.rows());
    for (std::size_t row = 0; row < cosines.rows(); ++row) {
        const std::span<const float> nearest = cosines.row(row).first(std::min(count, cosines.columns()));
        means[row] = std::accumulate(nearest.begin(), nearest.end(), 0.0F) / float(nearest.size());
    }
    return means;
}

std::vector<float> softCrowdingOf(ConstRows candidates, ConstRows pivots, float beta, Progress &progress)
{
    std::vector<float> terms;
    forEachBlock(candidates, 256, [&](ConstRows block, std::size_t first) {
        progress.report(qint64(first), qint64(candidates.rows));
        const DenseMatrix cosines = matrixProduct(block, pivots, {.transposeRight = true});
        for (std::size_t row = 0; row < block.rows; ++row)
            terms.push_back(logSumExp(cosines.row(row), beta) / beta);
    });
    return terms;
}

CosineSpread::CosineSpread(ConstRows others)
    : m_mean(meanRow(others)), m_moments(matrixProduct(others, others, {.transposeLeft = true}))
{
    for (float &moment : m_moments.values())
        moment /= float(others.rows);
}

DenseMatrix CosineSpread::of(ConstRows vectors) const
{
    DenseMatrix spreads(vectors.rows, 2);
    forEachBlock(vectors, 4096, [&](ConstRows block, std::size_t first) {
        const DenseMatrix turned = matrixProduct(block, m_moments);
        for (std::size_t row = 0; row < block.rows; ++row) {
            const float mean = dotProduct(block.row(row), m_mean);
            spreads(first + row, 0) = mean;
            spreads(first + row, 1) =
                std::sqrt(std::max(dotProduct(block.row(row), turned.row(row)) - mean * mean, 1e-8F));
        }
    });
    return spreads;
}

float frequencyGap(VectorRow source, VectorRow target)
{
    // Among the very commonest words, order means little.
    constexpr float Smoothing = 10;
    return target <= source ? 0 : std::log((float(target) + Smoothing) / (float(source) + Smoothing));
}

} // namespace semascope::mapping
