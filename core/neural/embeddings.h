#pragma once

#include "tensor.h"

namespace semascope::neural {

/// A table of vectors of which a batch uses few. It learns by AdaGrad with one sum of squares to a row, so a
/// step costs only as much as the rows used.
class Embeddings
{
public:
    Embeddings() = default;
    Embeddings(std::size_t rows, std::size_t columns) : table(rows, columns) {}

    std::size_t rows() const { return table.value.rows(); }
    std::size_t columns() const { return table.value.columns(); }

    /// Adds the \a chosen rows to \a sum.
    void addRows(std::span<const std::uint32_t> chosen, std::span<float> sum) const;

    /// The larger \a caution is, the more evidence a row needs before it moves at the full rate.
    void startLearning(float caution);
    /// For the same rows as addRows().
    void addGradient(std::span<const std::uint32_t> chosen, std::span<const float> gradient);
    /// Follows the gradients and clears them.
    void step(float learningRate);

    Parameter table;
    Tensor squares;

private:
    std::vector<std::uint32_t> m_used;
    std::vector<bool> m_isUsed;
};

} // namespace semascope::neural
