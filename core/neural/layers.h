#pragma once

#include "tensor.h"

/// Layers work on one example per row. A backward pass adds to the gradients of the layer's parameters.
namespace semascope::neural {

/// output = input * weights^T + bias
struct Linear
{
    Linear() = default;
    Linear(std::size_t inputs, std::size_t outputs) : weights(outputs, inputs), bias(1, outputs) {}

    std::size_t inputs() const { return weights.value.columns(); }
    std::size_t outputs() const { return weights.value.rows(); }

    void randomise(Random &random);
    void collect(Parameters &parameters) { parameters.insert(parameters.end(), {&weights, &bias}); }

    void forward(ConstView input, Tensor &output) const;
    /// As many outputs of one example as \a output holds, from number \a first on.
    void forwardRow(std::span<const float> input, std::span<float> output, std::size_t first = 0) const;
    void backward(ConstView input, ConstView outputGradient, Tensor &inputGradient);
    /// The part of backward() that concerns the parameters.
    void addGradients(ConstView input, ConstView outputGradient);

    Parameter weights;
    Parameter bias;
};

/// Zeroes values at random and scales the rest up, so that nothing need be done outside training.
class Dropout
{
public:
    Dropout(float rate, Random &random);

    /// Rows may be up to 4,096 wide.
    void forward(View values, Random &random);
    /// Applies the masks of the last forward().
    void backward(View gradient) const;

private:
    /// A row's mask is a random window on this pool, which is far quicker than a random number per value.
    std::vector<float> m_pool;
    std::vector<std::size_t> m_windows;
};

/// Turns scores into probabilities.
void softmax(std::span<float> scores);
/// Returns the cross-entropy of the softmax of \a scores, and replaces them by its gradient.
float crossEntropy(std::span<float> scores, std::size_t answer);

} // namespace semascope::neural
