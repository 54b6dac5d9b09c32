#pragma once

#include "tensor.h"

#include <cmath>
#include <functional>

namespace semascope::test {

inline neural::Tensor randomTensor(std::size_t rows, std::size_t columns, neural::Random &random)
{
    neural::Parameter parameter(rows, columns);
    parameter.randomise(random, 1);
    return parameter.value;
}

/// Nudges every value of every parameter, and returns the largest difference between the slope of the loss
/// and the gradient. \a learn returns the loss and adds to the gradients.
inline double gradientError(const neural::Parameters &parameters, const std::function<double()> &learn)
{
    constexpr float Nudge = 0.002F;
    for (neural::Parameter *parameter : parameters)
        parameter->gradient.reset(parameter->value.rows(), parameter->value.columns());
    learn();
    std::vector<neural::Tensor> gradients;
    for (const neural::Parameter *parameter : parameters)
        gradients.push_back(parameter->gradient);

    double worst = 0;
    for (std::size_t p = 0; p < parameters.size(); ++p) {
        const std::span<float> values = parameters[p]->value.values();
        for (std::size_t i = 0; i < values.size(); ++i) {
            const float original = values[i];
            values[i] = original + Nudge;
            const double above = learn();
            values[i] = original - Nudge;
            const double below = learn();
            values[i] = original;
            worst = std::max(worst, std::abs((above - below) / (2 * Nudge) - gradients[p].values()[i]));
        }
    }
    return worst;
}

} // namespace semascope::test
