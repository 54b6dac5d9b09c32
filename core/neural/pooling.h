#pragma once

#include "tensor.h"

namespace semascope::neural {

/// Makes one vector of a sequence's states: their sum under weights that add up to 1. It serves one sequence
/// at a time, and keeps what backward() needs.
class Pooling
{
public:
    void takeMean(ConstView states, std::span<float> pooled);
    /// The weighted pooling of Cianflone and others: attention over the states' attention to each other. It
    /// has no parameters.
    void attendToEachOther(ConstView states, std::span<float> pooled);
    /// Weighs by the softmax of each state's product with \a query.
    void attendTo(std::span<const float> query, ConstView states, std::span<float> pooled);

    const std::vector<float> &weights() const { return m_weights; }

    /// Overwrites \a stateGradient. After attendTo() it needs the \a query, and adds to its gradient.
    void backward(ConstView states, std::span<const float> pooledGradient, View stateGradient,
                  Parameter *query = nullptr);

private:
    enum class Method { Mean, Mutual, Query };

    void pool(ConstView states, std::span<float> pooled) const;
    void backwardMutual(ConstView states, std::span<const float> weightGradient, View stateGradient);

    Method m_method = Method::Mean;
    std::vector<float> m_weights;
    /// Row i is how state i attends to all, and m_received the mean of the rows.
    Tensor m_attention;
    std::vector<float> m_received;
};

} // namespace semascope::neural
