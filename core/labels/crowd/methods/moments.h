#pragma once

#include "judgements.h"

#include <algorithm>

namespace semascope::crowd {

/// A running mean and variance.
struct Moments
{
    double count = 0;
    double mean = 0;
    /// The sum of squared distances from the mean.
    double squares = 0;

    void add(double value)
    {
        const double distance = value - mean;
        mean += distance / ++count;
        squares += distance * (value - mean);
    }

    double variance() const { return count > 1 ? squares / (count - 1) : 0; }
};

inline Moments momentsOf(const Judgements &judgements, std::span<const Judgement> some)
{
    Moments moments;
    for (const Judgement &judgement : some)
        moments.add(judgements.numbers[judgement.label]);
    return moments;
}

inline double confidenceOfMean(double squaredError, double wholeVariance)
{
    return wholeVariance > 0 ? std::clamp(1 - squaredError / wholeVariance, 0.0, 1.0) : 1;
}

} // namespace semascope::crowd
