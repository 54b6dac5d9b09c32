#pragma once

#include "matrixproduct.h"

#include <algorithm>
#include <random>
#include <vector>

namespace semascope::neural {

using View = MatrixView<float>;
using ConstView = MatrixView<const float>;
using Random = std::mt19937;

/// From 0 up to 1. Unlike the standard distributions, it is the same in every library.
inline float uniform(Random &random)
{
    return float(random() >> 8) * 0x1p-24F;
}

/// A row-major matrix that owns its numbers.
template <typename T>
class BasicTensor
{
public:
    BasicTensor() = default;
    BasicTensor(std::size_t rows, std::size_t columns) { reset(rows, columns); }

    /// For a result that will be overwritten: the values are unspecified, and the memory is reused.
    void reshape(std::size_t rows, std::size_t columns)
    {
        m_rows = rows;
        m_columns = columns;
        if (m_values.size() < rows * columns)
            m_values.resize(rows * columns);
    }

    void reset(std::size_t rows, std::size_t columns, T value = {})
    {
        reshape(rows, columns);
        std::ranges::fill(values(), value);
    }

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }

    std::span<T> values() { return {m_values.data(), m_rows * m_columns}; }
    std::span<const T> values() const { return {m_values.data(), m_rows * m_columns}; }
    MatrixView<T> view() { return {m_values.data(), m_rows, m_columns}; }
    MatrixView<const T> view() const { return {m_values.data(), m_rows, m_columns}; }
    std::span<T> row(std::size_t index) { return view().row(index); }
    std::span<const T> row(std::size_t index) const { return view().row(index); }
    T &operator()(std::size_t row, std::size_t column) { return view()(row, column); }
    const T &operator()(std::size_t row, std::size_t column) const { return view()(row, column); }

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<T> m_values;
};

using Tensor = BasicTensor<float>;

/// Learnt values. The gradient stays empty until an optimiser takes charge of the parameter.
struct Parameter
{
    Parameter() = default;
    Parameter(std::size_t rows, std::size_t columns) : value(rows, columns) {}

    /// Evenly between -limit and limit.
    void randomise(Random &random, float limit)
    {
        std::ranges::generate(value.values(), [&] { return (2 * uniform(random) - 1) * limit; });
    }

    Tensor value;
    Tensor gradient;
};

using Parameters = std::vector<Parameter *>;

inline std::size_t argMax(std::span<const float> values)
{
    std::size_t best = 0;
    float highest = values[0];
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (values[i] > highest) {
            highest = values[i];
            best = i;
        }
    }
    return best;
}

} // namespace semascope::neural
