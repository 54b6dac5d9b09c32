#include "picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace semascope {
namespace {

constexpr std::uint8_t White = 255;

/// The weights of a run of source pixels in one target pixel.
struct FilterTaps
{
    int first = 0;
    std::vector<float> weights;
};

/// Keys' cubic with a = -0.5.
double cubicWeight(double distance)
{
    const double x = std::abs(distance);
    if (x < 1)
        return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

FilterTaps tapsAt(int target, int sourceSize, int targetSize)
{
    const double scale = double(sourceSize) / targetSize;
    const double width = std::max(scale, 1.0);
    const double centre = (target + 0.5) * scale;
    FilterTaps taps{std::max(int(std::lround(centre - 2 * width)), 0)};
    for (int source = taps.first; source < std::min(int(std::lround(centre + 2 * width)), sourceSize);
         ++source)
        taps.weights.push_back(float(cubicWeight((source + 0.5 - centre) / width)));
    const float sum = std::accumulate(taps.weights.begin(), taps.weights.end(), 0.0F);
    for (float &weight : taps.weights)
        weight /= sum;
    return taps;
}

void filterPixel(const std::uint8_t *source, std::size_t stride, const FilterTaps &taps, std::uint8_t *target)
{
    std::array<float, Picture::Channels> sums{};
    for (std::size_t tap = 0; tap < taps.weights.size(); ++tap) {
        for (std::size_t channel = 0; channel < sums.size(); ++channel)
            sums[channel] += taps.weights[tap] * float(source[tap * stride + channel]);
    }
    std::ranges::transform(
        sums, target, [](float sum) { return std::uint8_t(std::clamp(sum + 0.5F, 0.0F, float(White))); });
}

} // namespace

Picture Picture::white(QSize size)
{
    Picture picture{size};
    picture.pixels.resize(picture.offsetOf(0, size.height()), White);
    return picture;
}

Picture Picture::resampled(QSize scaled, QRect window) const
{
    const QRect covered = window & QRect({}, scaled);
    const int top = tapsAt(covered.top(), size.height(), scaled.height()).first;
    const FilterTaps last = tapsAt(covered.bottom(), size.height(), scaled.height());
    Picture narrowed = white({covered.width(), last.first + int(last.weights.size()) - top});
    std::vector<FilterTaps> columns;
    for (int x = covered.left(); x <= covered.right(); ++x)
        columns.push_back(tapsAt(x, size.width(), scaled.width()));
    for (int y = 0; y < narrowed.size.height(); ++y) {
        for (int x = 0; const FilterTaps &taps : columns)
            filterPixel(at(taps.first, top + y), Channels, taps, narrowed.at(x++, y));
    }

    Picture result = white(window.size());
    for (int y = covered.top(); y <= covered.bottom(); ++y) {
        const FilterTaps taps = tapsAt(y, size.height(), scaled.height());
        for (int x = 0; x < covered.width(); ++x)
            filterPixel(narrowed.at(x, taps.first - top), narrowed.offsetOf(0, 1), taps,
                        result.at(x + covered.left() - window.left(), y - window.top()));
    }
    return result;
}

Picture Picture::turned(int orientation) const
{
    const bool isTransposed = orientation >= 5;
    const bool flipsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Picture upright = white(isTransposed ? size.transposed() : size);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QPoint flipped(flipsX ? size.width() - 1 - x : x, flipsY ? size.height() - 1 - y : y);
            const QPoint target = isTransposed ? flipped.transposed() : flipped;
            std::copy_n(at(x, y), Channels, upright.at(target.x(), target.y()));
        }
    }
    return upright;
}

} // namespace semascope
