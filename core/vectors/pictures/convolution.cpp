#include "convolution.h"

#include <Eigen/Core>

namespace semascope {
namespace {

Eigen::Map<Eigen::ArrayXf> channelArray(std::span<float> values)
{
    return {values.data(), Eigen::Index(values.size())};
}

std::size_t sideAfter(std::size_t side, std::size_t stride)
{
    return (side - 1) / stride + 1;
}

/// Calls \a visit with each output pixel, each place in its window that is inside the input, and the channels
/// there.
template <typename Visit>
void forEachWindowPlace(const FeatureMap &input, std::size_t size, std::size_t stride, Visit visit)
{
    const std::size_t side = sideAfter(input.side, stride);
    for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
        for (std::size_t place = 0; place < size * size; ++place) {
            // Left of and above the input, these wrap around to huge values.
            const std::size_t y = pixel / side * stride + place / size - size / 2;
            const std::size_t x = pixel % side * stride + place % size - size / 2;
            if (x < input.side && y < input.side)
                visit(pixel, place, input.values.row(y * input.side + x));
        }
    }
}

} // namespace

FeatureMap Convolution::apply(const FeatureMap &input) const
{
    const std::size_t side = sideAfter(input.side, stride);
    DenseMatrix windows;
    if (size > 1 || stride > 1) {
        windows = DenseMatrix(side * side, weights.rows());
        forEachWindowPlace(input, size, stride,
                           [&](std::size_t pixel, std::size_t place, std::span<const float> channels) {
                               std::ranges::copy(channels, &windows(pixel, place * channels.size()));
                           });
    }
    FeatureMap output{side, DenseMatrix(0, bias.size())};
    output.values.reserveRows(side * side);
    for (std::size_t pixel = 0; pixel < side * side; ++pixel)
        output.values.appendRow(bias);
    multiply(windows.isEmpty() ? input.values : windows, weights, output.values.view(), {.accumulate = true});
    return output;
}

void rectify(FeatureMap &map)
{
    channelArray(map.values.values()) = channelArray(map.values.values()).max(0);
}

FeatureMap maxPooled(const FeatureMap &input)
{
    const std::size_t side = sideAfter(input.side, 2);
    FeatureMap output{side, DenseMatrix(side * side, input.values.columns())};
    forEachWindowPlace(input, 3, 2, [&](std::size_t pixel, std::size_t, std::span<const float> channels) {
        auto largest = channelArray(output.values.row(pixel));
        largest = largest.max(Eigen::Map<const Eigen::ArrayXf>(channels.data(), largest.size()));
    });
    return output;
}

} // namespace semascope
