#pragma once

#include <cmath>

namespace semascope {

/// Dunning's G² for a word that occurs \a here times among \a hereSize tokens and \a elsewhere times among
/// \a elsewhereSize others. It is negative if the word is rarer here.
inline double signedLogLikelihood(double here, double hereSize, double elsewhere, double elsewhereSize)
{
    const double share = (here + elsewhere) / (hereSize + elsewhereSize);
    const auto term = [](double observed, double expected) {
        return observed > 0 ? observed * std::log(observed / expected) : 0;
    };
    const auto side = [&](double count, double size) {
        return term(count, size * share) + term(size - count, size * (1 - share));
    };
    return std::copysign(2 * (side(here, hereSize) + side(elsewhere, elsewhereSize)),
                         here - hereSize * share);
}

} // namespace semascope
