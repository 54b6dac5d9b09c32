#include "densematrix.h"

#include <Eigen/Core>

#include <algorithm>

namespace semascope {
namespace {

Eigen::Map<const Eigen::VectorXf> eigenVector(std::span<const float> values)
{
    return {values.data(), Eigen::Index(values.size())};
}

Eigen::Map<Eigen::VectorXf> eigenVector(std::span<float> values)
{
    return {values.data(), Eigen::Index(values.size())};
}

} // namespace

DenseMatrix::DenseMatrix(ConstRows rows) : m_columns(rows.columns)
{
    reserveRows(rows.rows);
    for (std::size_t index = 0; index < rows.rows; ++index)
        appendRow(rows.row(index));
}

void DenseMatrix::appendRow(std::span<const float> row)
{
    m_columns = row.size();
    m_values.insert(m_values.end(), row.begin(), row.end());
}

float dotProduct(std::span<const float> first, std::span<const float> second)
{
    return eigenVector(first).dot(eigenVector(second));
}

float vectorLength(std::span<const float> vector)
{
    return eigenVector(vector).norm();
}

float cosine(std::span<const float> first, std::span<const float> second)
{
    const float lengths = vectorLength(first) * vectorLength(second);
    return lengths > 0 ? dotProduct(first, second) / lengths : 0;
}

void addScaled(std::span<float> sum, std::span<const float> vector, float factor)
{
    eigenVector(sum) += factor * eigenVector(vector);
}

void normalise(std::span<float> vector)
{
    eigenVector(vector).normalize();
}

void normaliseRows(DenseMatrix &matrix)
{
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        normalise(matrix.row(row));
}

DenseMatrix unitRows(DenseMatrix matrix)
{
    normaliseRows(matrix);
    return matrix;
}

void subtractFromRows(DenseMatrix &matrix, std::span<const float> vector)
{
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        addScaled(matrix.row(row), vector, -1);
}

void scaleColumns(DenseMatrix &matrix, std::span<const float> factors)
{
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        eigenVector(matrix.row(row)).array() *= eigenVector(factors).array();
}

std::vector<float> meanRow(ConstRows rows)
{
    Eigen::VectorXd sum = Eigen::VectorXd::Zero(Eigen::Index(rows.columns));
    for (std::size_t row = 0; row < rows.rows; ++row)
        sum += eigenVector(rows.row(row)).cast<double>();
    std::vector<float> mean(rows.columns);
    eigenVector(std::span(mean)) = (sum / double(std::max<std::size_t>(rows.rows, 1))).cast<float>();
    return mean;
}

DenseMatrix selectRows(ConstRows rows, std::span<const std::uint32_t> chosen)
{
    DenseMatrix selection(0, rows.columns);
    selection.reserveRows(chosen.size());
    for (const std::uint32_t row : chosen)
        selection.appendRow(rows.row(row));
    return selection;
}

DenseMatrix transposed(ConstRows rows)
{
    DenseMatrix result(rows.columns, rows.rows);
    for (std::size_t from = 0; from < rows.rows; ++from) {
        for (std::size_t to = 0; to < rows.columns; ++to)
            result(to, from) = rows(from, to);
    }
    return result;
}

DenseMatrix matrixProduct(ConstRows left, ConstRows right, ProductOptions options)
{
    DenseMatrix result(options.transposeLeft ? left.columns : left.rows,
                       options.transposeRight ? right.rows : right.columns);
    multiply(left, right, result.view(), options);
    return result;
}

} // namespace semascope
