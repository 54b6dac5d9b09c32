#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace semascope {

/// The 95% percentile interval of a statistic, which \a resample works out on a new resample at each call.
template <typename Resample>
std::pair<double, double> bootstrapInterval(std::size_t resamples, Resample resample)
{
    std::vector<double> values(resamples);
    std::ranges::generate(values, resample);
    std::ranges::sort(values);
    const std::size_t tail = resamples / 40;
    return {values[tail], values[resamples - 1 - tail]};
}

} // namespace semascope
