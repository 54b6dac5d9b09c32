#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace semascope {

struct SparseCell
{
    std::uint32_t row = 0;
    std::uint32_t column = 0;
    float value = 0;
};

/// The matrix is about left * diag(values) * right'.
struct TruncatedSvd
{
    /// Largest first. Its size is the rank, which is less than was asked for if the matrix is that small.
    std::vector<float> values;
    /// Row-major, a row of rank numbers for each row of the matrix; zeros for an empty row.
    std::vector<float> left;
    /// The same for each column.
    std::vector<float> right;
};

struct SvdOptions
{
    std::size_t rank = 50;
    /// The residual allowed to each vector, relative to its squared singular value. 0.01 is ample for word
    /// vectors.
    double tolerance = 1e-3;
    /// Called often with an estimate of the share done. It may throw to stop the work.
    std::function<void(double)> report;
};

/// By block Lanczos with thick restarts, on the calling thread alone. The cells may come in any order. The
/// same input gives the same result.
TruncatedSvd truncatedSvd(std::size_t rows, std::size_t columns, std::span<const SparseCell> cells,
                          const SvdOptions &options);

} // namespace semascope
