#pragma once

#include "mappingtask.h"
#include "progress.h"

namespace semascope::mapping {

// What the corrections for hubness know of each candidate: how it lies among the pivots, which are mapped
// rows of the source space. All vectors here have length 1.

/// The number of nearest pivots within which global correction tells ranks apart.
constexpr std::size_t RankedPivots = 64;

/// All the rows if there are at most \a limit; otherwise the first ones, and as many again spread over the
/// rest.
Rows pivotRows(std::size_t sources, std::size_t limit);

/// By candidate, its highest cosines with pivots, in falling order.
DenseMatrix nearestCosines(ConstRows candidates, ConstRows pivots, std::size_t count, Progress &progress);
/// CSLS's r: the mean of the first \a count of each candidate's nearest cosines.
std::vector<float> crowdingOf(const DenseMatrix &cosines, std::size_t count);
/// The logarithm of the inverted softmax's denominator, over beta.
std::vector<float> softCrowdingOf(ConstRows candidates, ConstRows pivots, float beta, Progress &progress);

/// The normal distribution of a vector's cosines with a set of others, found from their mean and covariance.
class CosineSpread
{
public:
    explicit CosineSpread(ConstRows others);

    /// Two columns: the mean and the standard deviation.
    DenseMatrix of(ConstRows vectors) const;

private:
    std::vector<float> m_mean;
    DenseMatrix m_moments;
};

/// How much rarer the target is than the source, going by their rows; 0 if it is not.
float frequencyGap(VectorRow source, VectorRow target);

} // namespace semascope::mapping
