#pragma once

#include "tensor.h"

/// The loops that are not matrix products, in the widest vector instructions that the processor has.
namespace semascope::neural {

/// sum += factor * term
void addScaled(std::span<float> sum, std::span<const float> term, float factor = 1);
/// values *= factors
void multiplyEach(std::span<float> values, std::span<const float> factors);
float dot(std::span<const float> left, std::span<const float> right);
/// The dot product of each row with \a vector.
void dotRows(ConstView matrix, std::span<const float> vector, std::span<float> result);
/// The sum of \a terms, each as long as \a result, with negative sums replaced by 0.
void rectifiedSum(std::span<const float *const> terms, std::span<float> result);
/// Clears the gradient wherever a rectifier's \a output was 0.
void rectifierGradient(std::span<const float> output, std::span<float> gradient);
void applyTanh(std::span<float> values);

/// One LSTM step. \a gates holds four sums for each cell, as blocks for the input, forget and output gates
/// and the candidate, and is left holding their activations.
void lstmStep(std::span<float> gates, const float *previousCell, float *cell, float *hidden);
/// Replaces the activations in \a gates by the gradient of their sums, and \a cellGradient by that of the
/// previous cell.
void lstmStepGradient(std::span<float> gates, const float *previousCell, const float *cell,
                      const float *hiddenGradient, float *cellGradient);

/// A byte b stands for the activation (b - ByteZero) / ByteUnit.
constexpr int ByteZero = 128;
constexpr float ByteUnit = 127;

/// \a values lie between -1 and 1.
void toBytes(std::span<const float> values, std::uint8_t *bytes);
/// result = sums * scales + offsets
void rescale(std::span<const std::int32_t> sums, const float *scales, const float *offsets, float *result);
/// rescale(), lstmStep() and toBytes() in one pass.
void quantisedLstmStep(std::span<const std::int32_t> sums, const float *scales, const float *offsets,
                       float *cell, std::uint8_t *hidden);

struct AdamStep
{
    float gradientScale;
    float meanDecay;
    float squareDecay;
    /// The learning rate, corrected for the bias of the moving averages.
    float rate;
    /// What weight decay leaves of a value.
    float retention;
};

/// Also clears the gradient.
void adamUpdate(const AdamStep &step, std::span<float> values, float *gradient, float *mean, float *square);

} // namespace semascope::neural
