#include "adam.h"

#include "failure.h"
#include "neuralkernels.h"
#include "translate.h"

#include <cmath>

namespace semascope::neural {

Adam::Adam(Parameters parameters, AdamSettings settings)
    : m_parameters(std::move(parameters)), m_settings(settings)
{
    for (Parameter *parameter : m_parameters) {
        parameter->gradient.reset(parameter->value.rows(), parameter->value.columns());
        m_means.push_back(parameter->gradient);
        m_squares.push_back(parameter->gradient);
    }
}

void Adam::step(float learningRate, std::size_t examples)
{
    const double norm = gradientNorm() / double(examples);
    if (!std::isfinite(norm))
        throw Failure(Tr::tr("Training broke down: the weights are no longer finite numbers."));

    ++m_steps;
    const double clipping = norm > m_settings.maxGradientNorm ? m_settings.maxGradientNorm / norm : 1;
    const double correction = std::sqrt(1 - std::pow(m_settings.squareDecay, m_steps)) /
                              (1 - std::pow(m_settings.meanDecay, m_steps));
    const AdamStep step{.gradientScale = float(clipping / double(examples)),
                        .meanDecay = m_settings.meanDecay,
                        .squareDecay = m_settings.squareDecay,
                        .rate = float(learningRate * correction),
                        .retention = 1 - learningRate * m_settings.weightDecay};
    for (std::size_t i = 0; i < m_parameters.size(); ++i) {
        adamUpdate(step, m_parameters[i]->value.values(), m_parameters[i]->gradient.values().data(),
                   m_means[i].values().data(), m_squares[i].values().data());
    }
}

std::vector<Tensor *> Adam::averages()
{
    std::vector<Tensor *> all;
    for (std::size_t i = 0; i < m_parameters.size(); ++i)
        all.insert(all.end(), {&m_means[i], &m_squares[i]});
    return all;
}

double Adam::gradientNorm() const
{
    double sum = 0;
    for (const Parameter *parameter : m_parameters)
        sum += dot(parameter->gradient.values(), parameter->gradient.values());
    return std::sqrt(sum);
}

} // namespace semascope::neural
