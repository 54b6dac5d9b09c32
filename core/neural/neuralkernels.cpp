#include "neuralkernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "neuralkernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "forlanes.h"

HWY_BEFORE_NAMESPACE();
namespace semascope::neural::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using lanes::HWY_NAMESPACE::forLanes;

/// Lambert's continued fraction, cut off where it reaches 1. The error stays below 0.0001.
template <typename D, typename V>
HWY_INLINE V tanhOf(D d, V value)
{
    const V x = hn::Min(hn::Max(value, hn::Set(d, -4.97F)), hn::Set(d, 4.97F));
    const V s = hn::Mul(x, x);
    const V constant = hn::Set(d, 135135.0F);
    const V above =
        hn::MulAdd(hn::MulAdd(hn::Add(s, hn::Set(d, 378.0F)), s, hn::Set(d, 17325.0F)), s, constant);
    const V inner = hn::MulAdd(s, hn::Set(d, 28.0F), hn::Set(d, 3150.0F));
    const V below = hn::MulAdd(hn::MulAdd(inner, s, hn::Set(d, 62370.0F)), s, constant);
    return hn::Div(hn::Mul(x, above), below);
}

template <typename D, typename V>
HWY_INLINE V sigmoidOf(D d, V value)
{
    const V half = hn::Set(d, 0.5F);
    return hn::MulAdd(tanhOf(d, hn::Mul(value, half)), half, half);
}

template <typename D>
HWY_INLINE auto loadRescaled(D d, const std::int32_t *sums, const float *scales, const float *offsets,
                             std::size_t i)
{
    const auto sum = hn::ConvertTo(d, hn::LoadU(hn::RebindToSigned<D>(), sums + i));
    return hn::MulAdd(sum, hn::LoadU(d, scales + i), hn::LoadU(d, offsets + i));
}

template <typename D, typename V>
HWY_INLINE void storeBytes(D d, V value, std::uint8_t *bytes)
{
    const hn::Rebind<std::uint8_t, D> narrow;
    const V scaled = hn::MulAdd(value, hn::Set(d, ByteUnit), hn::Set(d, float(ByteZero)));
    hn::StoreU(hn::DemoteTo(narrow, hn::NearestInt(scaled)), narrow, bytes);
}

void addScaledLoop(std::span<float> sum, const float *term, float factor)
{
    forLanes(sum.size(), [&](auto d, std::size_t i) HWY_ATTR {
        hn::StoreU(hn::MulAdd(hn::LoadU(d, term + i), hn::Set(d, factor), hn::LoadU(d, &sum[i])), d, &sum[i]);
    });
}

void multiplyEachLoop(std::span<float> values, const float *factors)
{
    forLanes(values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        hn::StoreU(hn::Mul(hn::LoadU(d, &values[i]), hn::LoadU(d, factors + i)), d, &values[i]);
    });
}

void dotRowsLoop(ConstView matrix, const float *vector, float *result)
{
    const hn::ScalableTag<float> d;
    for (std::size_t r = 0; r < matrix.rows; ++r) {
        const float *row = matrix.row(r).data();
        auto sums = hn::Zero(d);
        std::size_t i = 0;
        for (; i + hn::Lanes(d) <= matrix.columns; i += hn::Lanes(d))
            sums = hn::MulAdd(hn::LoadU(d, row + i), hn::LoadU(d, vector + i), sums);
        float sum = hn::GetLane(hn::SumOfLanes(d, sums));
        for (; i < matrix.columns; ++i)
            sum += row[i] * vector[i];
        result[r] = sum;
    }
}

void rectifiedSumLoop(std::span<const float *const> terms, std::span<float> result)
{
    forLanes(result.size(), [&](auto d, std::size_t i) HWY_ATTR {
        auto sum = hn::Zero(d);
        for (const float *term : terms)
            sum = hn::Add(sum, hn::LoadU(d, term + i));
        hn::StoreU(hn::Max(sum, hn::Zero(d)), d, &result[i]);
    });
}

void rectifierGradientLoop(const float *output, std::span<float> gradient)
{
    forLanes(gradient.size(), [&](auto d, std::size_t i) HWY_ATTR {
        const auto active = hn::Gt(hn::LoadU(d, output + i), hn::Zero(d));
        hn::StoreU(hn::IfThenElseZero(active, hn::LoadU(d, &gradient[i])), d, &gradient[i]);
    });
}

void tanhLoop(std::span<float> values)
{
    forLanes(values.size(), [&](auto d, std::size_t i)
                                HWY_ATTR { hn::StoreU(tanhOf(d, hn::LoadU(d, &values[i])), d, &values[i]); });
}

void lstmStepLoop(float *gates, std::size_t size, const float *previousCell, float *cell, float *hidden)
{
    forLanes(size, [&](auto d, std::size_t i) HWY_ATTR {
        float *at = gates + i;
        const auto input = sigmoidOf(d, hn::LoadU(d, at));
        const auto forget = sigmoidOf(d, hn::LoadU(d, at + size));
        const auto output = sigmoidOf(d, hn::LoadU(d, at + 2 * size));
        const auto candidate = tanhOf(d, hn::LoadU(d, at + 3 * size));
        const auto state = hn::MulAdd(forget, hn::LoadU(d, previousCell + i), hn::Mul(input, candidate));
        hn::StoreU(input, d, at);
        hn::StoreU(forget, d, at + size);
        hn::StoreU(output, d, at + 2 * size);
        hn::StoreU(candidate, d, at + 3 * size);
        hn::StoreU(state, d, cell + i);
        hn::StoreU(hn::Mul(output, tanhOf(d, state)), d, hidden + i);
    });
}

void lstmStepGradientLoop(float *gates, std::size_t size, const float *previousCell, const float *cell,
                          const float *hiddenGradient, float *cellGradient)
{
    forLanes(size, [&](auto d, std::size_t i) HWY_ATTR {
        float *at = gates + i;
        const auto input = hn::LoadU(d, at);
        const auto forget = hn::LoadU(d, at + size);
        const auto output = hn::LoadU(d, at + 2 * size);
        const auto candidate = hn::LoadU(d, at + 3 * size);
        const auto squashed = tanhOf(d, hn::LoadU(d, cell + i));
        const auto one = hn::Set(d, 1.0F);
        const auto byHidden = hn::LoadU(d, hiddenGradient + i);
        const auto byCell = hn::MulAdd(hn::Mul(byHidden, output), hn::NegMulAdd(squashed, squashed, one),
                                       hn::LoadU(d, cellGradient + i));
        const auto byForget = hn::Mul(byCell, hn::LoadU(d, previousCell + i));
        hn::StoreU(hn::Mul(hn::Mul(byCell, candidate), hn::NegMulAdd(input, input, input)), d, at);
        hn::StoreU(hn::Mul(byForget, hn::NegMulAdd(forget, forget, forget)), d, at + size);
        hn::StoreU(hn::Mul(hn::Mul(byHidden, squashed), hn::NegMulAdd(output, output, output)), d,
                   at + 2 * size);
        hn::StoreU(hn::Mul(hn::Mul(byCell, input), hn::NegMulAdd(candidate, candidate, one)), d,
                   at + 3 * size);
        hn::StoreU(hn::Mul(byCell, forget), d, cellGradient + i);
    });
}

void toBytesLoop(std::span<const float> values, std::uint8_t *bytes)
{
    forLanes(values.size(),
             [&](auto d, std::size_t i) HWY_ATTR { storeBytes(d, hn::LoadU(d, &values[i]), bytes + i); });
}

void rescaleLoop(std::span<const std::int32_t> sums, const float *scales, const float *offsets, float *result)
{
    forLanes(sums.size(), [&](auto d, std::size_t i) HWY_ATTR {
        hn::StoreU(loadRescaled(d, sums.data(), scales, offsets, i), d, result + i);
    });
}

void quantisedLstmStepLoop(const std::int32_t *sums, std::size_t size, const float *scales,
                           const float *offsets, float *cell, std::uint8_t *hidden)
{
    // Two loops, since the processor overlaps short chains of divisions better than one long one.
    forLanes(size, [&](auto d, std::size_t i) HWY_ATTR {
        const auto input = sigmoidOf(d, loadRescaled(d, sums, scales, offsets, i));
        const auto forget = sigmoidOf(d, loadRescaled(d, sums, scales, offsets, i + size));
        const auto candidate = tanhOf(d, loadRescaled(d, sums, scales, offsets, i + 3 * size));
        hn::StoreU(hn::MulAdd(forget, hn::LoadU(d, cell + i), hn::Mul(input, candidate)), d, cell + i);
    });
    forLanes(size, [&](auto d, std::size_t i) HWY_ATTR {
        const auto output = sigmoidOf(d, loadRescaled(d, sums, scales, offsets, i + 2 * size));
        storeBytes(d, hn::Mul(output, tanhOf(d, hn::LoadU(d, cell + i))), hidden + i);
    });
}

void adamLoop(AdamStep step, std::span<float> values, float *gradient, float *mean, float *square)
{
    forLanes(values.size(), [&](auto d, std::size_t i) HWY_ATTR {
        // The tiny terms keep the averages of unused weights from decaying into slow subnormal numbers.
        const auto g =
            hn::MulAdd(hn::LoadU(d, gradient + i), hn::Set(d, step.gradientScale), hn::Set(d, 1e-15F));
        const auto m = hn::MulAdd(hn::Sub(hn::LoadU(d, mean + i), g), hn::Set(d, step.meanDecay), g);
        const auto g2 = hn::Mul(g, g);
        const auto s = hn::MulAdd(hn::Sub(hn::LoadU(d, square + i), g2), hn::Set(d, step.squareDecay), g2);
        const auto direction = hn::Div(m, hn::Add(hn::Sqrt(s), hn::Set(d, 1e-8F)));
        const auto kept = hn::Mul(hn::LoadU(d, &values[i]), hn::Set(d, step.retention));
        hn::StoreU(hn::NegMulAdd(direction, hn::Set(d, step.rate), kept), d, &values[i]);
        hn::StoreU(m, d, mean + i);
        hn::StoreU(s, d, square + i);
        hn::StoreU(hn::Zero(d), d, gradient + i);
    });
}

} // namespace semascope::neural::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semascope::neural {

HWY_EXPORT(addScaledLoop);
HWY_EXPORT(multiplyEachLoop);
HWY_EXPORT(dotRowsLoop);
HWY_EXPORT(rectifiedSumLoop);
HWY_EXPORT(rectifierGradientLoop);
HWY_EXPORT(tanhLoop);
HWY_EXPORT(lstmStepLoop);
HWY_EXPORT(lstmStepGradientLoop);
HWY_EXPORT(toBytesLoop);
HWY_EXPORT(rescaleLoop);
HWY_EXPORT(quantisedLstmStepLoop);
HWY_EXPORT(adamLoop);

void addScaled(std::span<float> sum, std::span<const float> term, float factor)
{
    HWY_DYNAMIC_DISPATCH(addScaledLoop)(sum, term.data(), factor);
}

void multiplyEach(std::span<float> values, std::span<const float> factors)
{
    HWY_DYNAMIC_DISPATCH(multiplyEachLoop)(values, factors.data());
}

float dot(std::span<const float> left, std::span<const float> right)
{
    float result = 0;
    dotRows({left.data(), 1, left.size()}, right, {&result, 1});
    return result;
}

void dotRows(ConstView matrix, std::span<const float> vector, std::span<float> result)
{
    HWY_DYNAMIC_DISPATCH(dotRowsLoop)(matrix, vector.data(), result.data());
}

void rectifiedSum(std::span<const float *const> terms, std::span<float> result)
{
    HWY_DYNAMIC_DISPATCH(rectifiedSumLoop)(terms, result);
}

void rectifierGradient(std::span<const float> output, std::span<float> gradient)
{
    HWY_DYNAMIC_DISPATCH(rectifierGradientLoop)(output.data(), gradient);
}

void applyTanh(std::span<float> values)
{
    HWY_DYNAMIC_DISPATCH(tanhLoop)(values);
}

void lstmStep(std::span<float> gates, const float *previousCell, float *cell, float *hidden)
{
    HWY_DYNAMIC_DISPATCH(lstmStepLoop)(gates.data(), gates.size() / 4, previousCell, cell, hidden);
}

void lstmStepGradient(std::span<float> gates, const float *previousCell, const float *cell,
                      const float *hiddenGradient, float *cellGradient)
{
    const auto loop = HWY_DYNAMIC_DISPATCH(lstmStepGradientLoop);
    loop(gates.data(), gates.size() / 4, previousCell, cell, hiddenGradient, cellGradient);
}

void toBytes(std::span<const float> values, std::uint8_t *bytes)
{
    HWY_DYNAMIC_DISPATCH(toBytesLoop)(values, bytes);
}

void rescale(std::span<const std::int32_t> sums, const float *scales, const float *offsets, float *result)
{
    HWY_DYNAMIC_DISPATCH(rescaleLoop)(sums, scales, offsets, result);
}

void quantisedLstmStep(std::span<const std::int32_t> sums, const float *scales, const float *offsets,
                       float *cell, std::uint8_t *hidden)
{
    HWY_DYNAMIC_DISPATCH(quantisedLstmStepLoop)(sums.data(), sums.size() / 4, scales, offsets, cell, hidden);
}

void adamUpdate(const AdamStep &step, std::span<float> values, float *gradient, float *mean, float *square)
{
    HWY_DYNAMIC_DISPATCH(adamLoop)(step, values, gradient, mean, square);
}

} // namespace semascope::neural
#endif
