#pragma once

#include <span>
#include <vector>

namespace semascope {

/// Ranks from 1 for the smallest; equal values share the mean of their ranks.
std::vector<double> meanRanks(std::span<const double> values);

/// Pearson's r of two series of one length; 0 if either is constant.
double pearson(std::span<const double> first, std::span<const double> second);
/// Spearman's rho, with mean ranks for ties.
double spearman(std::span<const double> first, std::span<const double> second);

/// Without interpolation. Equal scores are taken as one block, so the order of the items does not matter.
/// 0 if nothing is relevant.
double averagePrecision(std::span<const double> scores, const std::vector<bool> &isRelevant);

/// The mean of the middle two for an even count; 0 for none.
double median(std::vector<double> values);

} // namespace semascope
