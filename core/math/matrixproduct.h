#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace semascope {

/// A row-major window on numbers that somebody else owns.
template <typename T>
struct MatrixView
{
    T *data = nullptr;
    std::size_t rows = 0;
    std::size_t columns = 0;
    /// Elements from the start of one row to the start of the next.
    std::size_t stride = columns;

    std::span<T> row(std::size_t index) const { return {data + index * stride, columns}; }
    T &operator()(std::size_t row, std::size_t column) const { return data[row * stride + column]; }

    MatrixView middleRows(std::size_t first, std::size_t count) const
    {
        return {data + first * stride, count, columns, stride};
    }
    MatrixView middleColumns(std::size_t first, std::size_t count) const
    {
        return {data + first, rows, count, stride};
    }

    operator MatrixView<const T>() const
        requires(!std::is_const_v<T>)
    {
        return {data, rows, columns, stride};
    }
};

struct ProductOptions
{
    bool transposeLeft = false;
    bool transposeRight = false;
    /// Add the product to the result rather than replace it.
    bool accumulate = false;
};

/// result = left * right, on the calling thread alone.
void multiply(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
              ProductOptions options = {});

/// The largest magnitude in the signed operand of an 8-bit product. Processors without VNNI add pairs of
/// products in 16 bits, which larger values would saturate.
constexpr int MaxSignedFactor = 64;

/// The dot product of each row of \a left with each row of \a right, on the calling thread alone. It is exact
/// if \a right stays within MaxSignedFactor, or \a left below 128. For signed data on the left, add 128 to it
/// and take 128 times the sum of each right row off the result.
void multiplyRows(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
                  MatrixView<std::int32_t> result);

} // namespace semascope
