#include "layers.h"

#include "neuralkernels.h"

#include <QtGlobal>

#include <cmath>

namespace semascope::neural {
namespace {

constexpr std::size_t DropoutWindows = 16384;
constexpr std::size_t WidestDropoutRow = 4096;

} // namespace

void Linear::randomise(Random &random)
{
    weights.randomise(random, std::sqrt(6.0F / float(inputs() + outputs())));
}

void Linear::forward(ConstView input, Tensor &output) const
{
    output.reshape(input.rows, outputs());
    for (std::size_t row = 0; row < input.rows; ++row)
        std::ranges::copy(bias.value.values(), output.row(row).begin());
    multiply(input, weights.value.view(), output.view(), {.transposeRight = true, .accumulate = true});
}

void Linear::forwardRow(std::span<const float> input, std::span<float> output, std::size_t first) const
{
    dotRows(weights.value.view().middleRows(first, output.size()), input, output);
    addScaled(output, bias.value.values().subspan(first));
}

void Linear::backward(ConstView input, ConstView outputGradient, Tensor &inputGradient)
{
    addGradients(input, outputGradient);
    inputGradient.reshape(input.rows, inputs());
    multiply(outputGradient, weights.value.view(), inputGradient.view());
}

void Linear::addGradients(ConstView input, ConstView outputGradient)
{
    multiply(outputGradient, input, weights.gradient.view(), {.transposeLeft = true, .accumulate = true});
    for (std::size_t row = 0; row < input.rows; ++row)
        addScaled(bias.gradient.values(), outputGradient.row(row));
}

Dropout::Dropout(float rate, Random &random) : m_pool(DropoutWindows + WidestDropoutRow)
{
    std::ranges::generate(m_pool, [&] { return uniform(random) < rate ? 0 : 1 / (1 - rate); });
}

void Dropout::forward(View values, Random &random)
{
    Q_ASSERT(values.columns <= WidestDropoutRow);
    m_windows.resize(values.rows);
    std::ranges::generate(m_windows, [&] { return random() % DropoutWindows; });
    backward(values);
}

void Dropout::backward(View gradient) const
{
    for (std::size_t row = 0; row < gradient.rows; ++row)
        multiplyEach(gradient.row(row), std::span(m_pool).subspan(m_windows[row]));
}

void softmax(std::span<float> scores)
{
    // Anything further below the best is 0, rather than a subnormal number that slows every later product.
    constexpr float Negligible = -25;
    const float best = scores[argMax(scores)];
    float sum = 0;
    for (float &score : scores) {
        score = score - best < Negligible ? 0 : std::exp(score - best);
        sum += score;
    }
    for (float &score : scores)
        score /= sum;
}

float crossEntropy(std::span<float> scores, std::size_t answer)
{
    softmax(scores);
    const float loss = -std::log(std::max(scores[answer], 1e-12F));
    scores[answer] -= 1;
    return loss;
}

} // namespace semascope::neural
