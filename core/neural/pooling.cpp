#include "pooling.h"

#include "layers.h"
#include "neuralkernels.h"

namespace semascope::neural {
namespace {

/// Turns the gradient of \a probabilities into that of the scores whose softmax they are.
void throughSoftmax(std::span<const float> probabilities, std::span<float> gradient)
{
    const float mean = dot(probabilities, gradient);
    for (std::size_t i = 0; i < gradient.size(); ++i)
        gradient[i] = probabilities[i] * (gradient[i] - mean);
}

} // namespace

void Pooling::takeMean(ConstView states, std::span<float> pooled)
{
    m_method = Method::Mean;
    m_weights.assign(states.rows, 1 / float(states.rows));
    pool(states, pooled);
}

// The products are symmetric, so the softmax down the columns is the transpose of that along the rows.
void Pooling::attendToEachOther(ConstView states, std::span<float> pooled)
{
    m_method = Method::Mutual;
    const std::size_t length = states.rows;
    m_attention.reshape(length, length);
    multiply(states, states, m_attention.view(), {.transposeRight = true});
    m_received.assign(length, 0);
    for (std::size_t i = 0; i < length; ++i) {
        softmax(m_attention.row(i));
        addScaled(m_received, m_attention.row(i), 1 / float(length));
    }
    m_weights.assign(length, 0);
    for (std::size_t i = 0; i < length; ++i)
        addScaled(m_weights, m_attention.row(i), m_received[i]);
    pool(states, pooled);
}

void Pooling::attendTo(std::span<const float> query, ConstView states, std::span<float> pooled)
{
    m_method = Method::Query;
    m_weights.resize(states.rows);
    dotRows(states, query, m_weights);
    softmax(m_weights);
    pool(states, pooled);
}

void Pooling::pool(ConstView states, std::span<float> pooled) const
{
    std::ranges::fill(pooled, 0.0F);
    for (std::size_t i = 0; i < states.rows; ++i)
        addScaled(pooled, states.row(i), m_weights[i]);
}

void Pooling::backward(ConstView states, std::span<const float> pooledGradient, View stateGradient,
                       Parameter *query)
{
    for (std::size_t i = 0; i < states.rows; ++i) {
        std::ranges::fill(stateGradient.row(i), 0.0F);
        addScaled(stateGradient.row(i), pooledGradient, m_weights[i]);
    }
    if (m_method == Method::Mean)
        return;
    std::vector<float> byWeight(states.rows);
    dotRows(states, pooledGradient, byWeight);
    if (m_method == Method::Mutual) {
        backwardMutual(states, byWeight, stateGradient);
        return;
    }
    throughSoftmax(m_weights, byWeight);
    for (std::size_t i = 0; i < states.rows; ++i) {
        addScaled(stateGradient.row(i), query->value.values(), byWeight[i]);
        addScaled(query->gradient.values(), states.row(i), byWeight[i]);
    }
}

void Pooling::backwardMutual(ConstView states, std::span<const float> weightGradient, View stateGradient)
{
    const std::size_t length = states.rows;
    std::vector<float> byReceived(length);
    dotRows(m_attention.view(), weightGradient, byReceived);
    Tensor byProducts(length, length);
    for (std::size_t i = 0; i < length; ++i) {
        addScaled(byProducts.row(i), weightGradient, m_received[i]);
        addScaled(byProducts.row(i), byReceived, 1 / float(length));
        throughSoftmax(m_attention.row(i), byProducts.row(i));
    }
    for (std::size_t i = 0; i < length; ++i) {
        for (std::size_t j = 0; j <= i; ++j)
            byProducts(i, j) = byProducts(j, i) = byProducts(i, j) + byProducts(j, i);
    }
    multiply(byProducts.view(), states, stateGradient, {.accumulate = true});
}

} // namespace semascope::neural
