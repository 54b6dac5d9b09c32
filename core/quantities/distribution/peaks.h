#pragma once

#include "quantityindex.h"

namespace semascope::quantities {

/// A hump of a distribution, which may be a sense of the word or a way of reporting it.
struct Peak
{
    /// Its observations, from `first` up to and without `end`.
    std::size_t first = 0;
    std::size_t end = 0;
    double median = 0;
    /// What sets its sentences apart from those of the other peaks, the most telling first.
    QStringList words;
};

/// In rising order. A distribution with one hump, or with few observations, has none.
std::vector<Peak> findPeaks(const QuantityIndex &index, const Distribution &distribution);

} // namespace semascope::quantities
