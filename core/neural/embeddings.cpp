#include "embeddings.h"

#include "neuralkernels.h"

#include <cmath>

namespace semascope::neural {

void Embeddings::addRows(std::span<const std::uint32_t> chosen, std::span<float> sum) const
{
    for (const std::uint32_t row : chosen)
        addScaled(sum, table.value.row(row));
}

void Embeddings::startLearning(float caution)
{
    table.gradient.reset(rows(), columns());
    squares.reset(1, rows(), caution);
    m_isUsed.assign(rows(), false);
}

void Embeddings::addGradient(std::span<const std::uint32_t> chosen, std::span<const float> gradient)
{
    for (const std::uint32_t row : chosen) {
        addScaled(table.gradient.row(row), gradient);
        if (!m_isUsed[row]) {
            m_isUsed[row] = true;
            m_used.push_back(row);
        }
    }
}

void Embeddings::step(float learningRate)
{
    for (const std::uint32_t row : m_used) {
        const std::span<float> gradient = table.gradient.row(row);
        squares(0, row) += dot(gradient, gradient) / float(columns());
        addScaled(table.value.row(row), gradient, -learningRate / std::sqrt(squares(0, row)));
        std::ranges::fill(gradient, 0.0F);
        m_isUsed[row] = false;
    }
    m_used.clear();
}

} // namespace semascope::neural
