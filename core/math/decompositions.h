#pragma once

#include "densematrix.h"

namespace semascope {

/// The W that minimises |XW - Y|² + lambda |W|², by Cholesky in doubles. It takes the dual form where there
/// are fewer rows than dimensions.
DenseMatrix solveRidge(ConstRows inputs, ConstRows outputs, double lambda);

/// The matrix is left * diag(values) * right'.
struct ThinSvd
{
    DenseMatrix left;
    /// Largest first, and without those that are zero but for rounding. There is always at least one.
    std::vector<float> values;
    DenseMatrix right;
};

/// From the eigenvectors of the smaller Gram matrix, in doubles.
ThinSvd thinSvd(ConstRows matrix);

/// log(sum(exp(factor * value)))
float logSumExp(std::span<const float> values, float factor);

} // namespace semascope
