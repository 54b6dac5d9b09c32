#pragma once

#include "densematrix.h"

#include <array>

namespace semascope {

/// Vectors rounded to 8 bits, with what is needed to bound the error of their dot products.
class ByteRows
{
public:
    /// Narrow adds in 16 bits, which is twice as fast as oneDNN where AVX2 is all there is, at the price of
    /// coarser rounding. Wide works everywhere.
    enum class Kernel { Wide, Narrow };
    enum class Role { Queries, Candidates };

    /// Candidates are multiplied in whole groups of this many rows, the last one being padded with zeros.
    static constexpr std::size_t Group = 32;
    /// The number of queries that it pays to multiply at once.
    static std::size_t queryBatch(Kernel kernel) { return kernel == Kernel::Narrow ? 6 : 96; }
    static Kernel fastestKernel(std::size_t dimensions);

    ByteRows(ConstRows rows, Role role, Kernel kernel);

    Kernel kernel() const { return m_kernel; }

    /// The integer dot products of some of the \a queries with some of these candidates, as many as
    /// \a products has rows and columns.
    void multiply(const ByteRows &queries, std::size_t firstQuery, std::size_t firstRow,
                  MatrixView<std::int32_t> products) const;

    /// What turns one query's integer products into upper bounds on its scores, but for its own rounding.
    struct Bounds
    {
        const std::int32_t *products = nullptr;
        const float *steps = nullptr;
        const float *errors = nullptr;
        const float *bias = nullptr;
        float queryStep = 0;
        float queryLength = 0;

        float at(std::size_t row) const
        {
            return float(products[row]) * steps[row] * queryStep + errors[row] * queryLength + bias[row];
        }
        /// Sets a bit for each row whose bound is at least \a needed, in one mask for each Group.
        void mark(float needed, std::span<std::uint32_t> masks) const;
    };

    /// By row: what one unit is worth, the length of the rounded vector, and its distance from the true one.
    std::span<const float> steps() const { return m_steps; }
    std::span<const float> lengths() const { return m_lengths; }
    std::span<const float> errors() const { return m_errors; }

private:
    /// Keeps the kernel's loads from straddling two lines.
    struct alignas(64) CacheLine
    {
        std::array<std::int8_t, 64> bytes{};
    };

    std::int8_t *bytesOf(std::size_t row)
    {
        return reinterpret_cast<std::int8_t *>(m_lines.data()) + row * m_width;
    }
    const std::int8_t *bytesOf(std::size_t row) const
    {
        return reinterpret_cast<const std::int8_t *>(m_lines.data()) + row * m_width;
    }
    void round(std::span<const float> vector, std::size_t row, float largest, std::span<std::int8_t> rounded);
    void pack(std::span<const std::int8_t> rounded, std::size_t row);

    Kernel m_kernel;
    /// The dimensions, rounded up to a multiple of 4.
    std::size_t m_width;
    std::vector<CacheLine> m_lines;
    /// What the queries' offset of 128 adds to a product: by row for Wide, and by half of a row for Narrow.
    std::vector<std::int32_t> m_offsets;
    std::vector<std::int16_t> m_halfOffsets;
    std::vector<float> m_steps;
    std::vector<float> m_lengths;
    std::vector<float> m_errors;
};

} // namespace semascope
