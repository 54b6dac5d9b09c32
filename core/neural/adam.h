#pragma once

#include "tensor.h"

namespace semascope::neural {

struct AdamSettings
{
    float meanDecay = 0.9F;
    float squareDecay = 0.99F;
    /// Applied to the weights directly, times the learning rate.
    float weightDecay = 0;
    /// A longer gradient is scaled down to this length.
    float maxGradientNorm = 5;
};

/// The optimiser of Kingma and Ba, with decoupled weight decay.
class Adam
{
public:
    /// Gives each parameter a gradient of zeros. The parameters must outlive the optimiser.
    explicit Adam(Parameters parameters, AdamSettings settings = {});

    /// Follows the gradients, which are sums over \a examples, and clears them. Throws a Failure if they are
    /// not finite.
    void step(float learningRate, std::size_t examples = 1);

    /// With the number of steps, these moving averages are all that it takes to go on later.
    std::vector<Tensor *> averages();
    void setSteps(int steps) { m_steps = steps; }

private:
    double gradientNorm() const;

    Parameters m_parameters;
    AdamSettings m_settings;
    std::vector<Tensor> m_means;
    std::vector<Tensor> m_squares;
    int m_steps = 0;
};

} // namespace semascope::neural
