#pragma once

#include "matrixproduct.h"

#include <vector>

namespace semascope {

/// Rounded products take each factor to 12 bits, relative to the largest value in its row or column, and
/// multiply in 16-bit integers. That is finer than bfloat16, and with AVX2 nearly twice as quick as floats.
enum class Precision { Exact, Rounded };

/// Multiplies any number of matrices by one right factor, which is rounded and laid out once. It works on the
/// calling thread alone, and reuses its memory.
class PreparedProduct
{
public:
    /// The factor must stay as it is while it is used.
    void prepare(MatrixView<const float> right, bool isTransposed, Precision precision);
    /// result = left * right. ProductOptions::transposeRight is not looked at.
    void multiply(MatrixView<const float> left, MatrixView<float> result, ProductOptions options = {});

private:
    /// Rows of a left factor or columns of a right one, along a stretch of the dimension that is summed over.
    struct Lines
    {
        /// Two 16-bit neighbours along that dimension in each.
        std::vector<std::int32_t> pairs;
        std::vector<float> steps;
    };

    MatrixView<const float> m_right;
    bool m_isTransposed = false;
    Precision m_precision = Precision::Exact;
    std::size_t m_blockDepth = 0;
    std::vector<Lines> m_rightBlocks;
    Lines m_left;
};

} // namespace semascope
