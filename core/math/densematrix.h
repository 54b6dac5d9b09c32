#pragma once

#include "matrixproduct.h"

#include <vector>

namespace semascope {

using ConstRows = MatrixView<const float>;

/// Row-major numbers, with a vector to a row.
class DenseMatrix
{
public:
    DenseMatrix() = default;
    /// Filled with zeros.
    DenseMatrix(std::size_t rows, std::size_t columns) : m_columns(columns), m_values(rows * columns) {}
    DenseMatrix(std::vector<float> values, std::size_t columns)
        : m_columns(columns), m_values(std::move(values))
    {
    }
    explicit DenseMatrix(ConstRows rows);

    std::size_t rows() const { return m_columns == 0 ? 0 : m_values.size() / m_columns; }
    std::size_t columns() const { return m_columns; }
    bool isEmpty() const { return m_values.empty(); }

    std::span<float> row(std::size_t index) { return view().row(index); }
    std::span<const float> row(std::size_t index) const
    {
        return values().subspan(index * m_columns, m_columns);
    }
    float &operator()(std::size_t row, std::size_t column) { return m_values[row * m_columns + column]; }
    float operator()(std::size_t row, std::size_t column) const { return m_values[row * m_columns + column]; }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }

    MatrixView<float> view() { return {m_values.data(), rows(), m_columns}; }
    ConstRows view() const { return {m_values.data(), rows(), m_columns}; }
    operator ConstRows() const { return view(); }

    /// The first row of an empty matrix sets its width.
    void appendRow(std::span<const float> row);
    void reserveRows(std::size_t rows) { m_values.reserve(rows * m_columns); }

private:
    std::size_t m_columns = 0;
    std::vector<float> m_values;
};

inline ConstRows asRow(std::span<const float> vector)
{
    return {vector.data(), 1, vector.size()};
}

float dotProduct(std::span<const float> first, std::span<const float> second);
float vectorLength(std::span<const float> vector);
/// 0 if either vector is all zeros.
float cosine(std::span<const float> first, std::span<const float> second);
/// sum += factor * vector
void addScaled(std::span<float> sum, std::span<const float> vector, float factor);

/// Scales to length 1, unless all is zero.
void normalise(std::span<float> vector);
void normaliseRows(DenseMatrix &matrix);
DenseMatrix unitRows(DenseMatrix matrix);
void subtractFromRows(DenseMatrix &matrix, std::span<const float> vector);
void scaleColumns(DenseMatrix &matrix, std::span<const float> factors);

std::vector<float> meanRow(ConstRows rows);
DenseMatrix selectRows(ConstRows rows, std::span<const std::uint32_t> chosen);
DenseMatrix transposed(ConstRows rows);
DenseMatrix matrixProduct(ConstRows left, ConstRows right, ProductOptions options = {});

} // namespace semascope
