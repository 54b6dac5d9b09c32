#pragma once

#include "densematrix.h"

namespace semascope {

/// A square grid of pixels, row by row, with each pixel's channels in one row of the matrix.
struct FeatureMap
{
    std::size_t side = 0;
    DenseMatrix values;
};

/// A convolution that pads by half its size, with its batch normalisation folded in.
struct Convolution
{
    std::size_t size = 1;
    std::size_t stride = 1;
    /// A row for each place in the window and input channel, in that order; a column for each output channel.
    DenseMatrix weights;
    std::vector<float> bias;

    std::size_t inputChannels() const { return weights.rows() / (size * size); }
    FeatureMap apply(const FeatureMap &input) const;
};

void rectify(FeatureMap &map);
/// Over 3 x 3 windows two pixels apart, for values that are not negative.
FeatureMap maxPooled(const FeatureMap &input);

} // namespace semascope
