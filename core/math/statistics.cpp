#include "statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope {
namespace {

/// Calls \a visit with the indices of each run of equal values, from the greatest value down.
template <typename Visit>
void forEachTiedBlock(std::span<const double> values, Visit visit)
{
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t index) { return values[index]; });
    for (std::size_t first = 0; first < order.size();) {
        std::size_t last = first + 1;
        while (last < order.size() && values[order[last]] == values[order[first]])
            ++last;
        visit(std::span(order).subspan(first, last - first));
        first = last;
    }
}

} // namespace

std::vector<double> meanRanks(std::span<const double> values)
{
    std::vector<double> ranks(values.size());
    auto highest = double(values.size());
    forEachTiedBlock(values, [&](std::span<const std::size_t> block) {
        for (const std::size_t index : block)
            ranks[index] = highest - double(block.size() - 1) / 2;
        highest -= double(block.size());
    });
    return ranks;
}

double pearson(std::span<const double> first, std::span<const double> second)
{
    const auto mean = [](std::span<const double> values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    };
    const double firstMean = mean(first);
    const double secondMean = mean(second);
    double covariance = 0;
    double firstVariance = 0;
    double secondVariance = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const double x = first[index] - firstMean;
        const double y = second[index] - secondMean;
        covariance += x * y;
        firstVariance += x * x;
        secondVariance += y * y;
    }
    const double scale = std::sqrt(firstVariance * secondVariance);
    return scale > 0 ? covariance / scale : 0;
}

double spearman(std::span<const double> first, std::span<const double> second)
{
    return pearson(meanRanks(first), meanRanks(second));
}

double averagePrecision(std::span<const double> scores, const std::vector<bool> &isRelevant)
{
    double seen = 0;
    double found = 0;
    double sum = 0;
    forEachTiedBlock(scores, [&](std::span<const std::size_t> block) {
        const auto gained =
            double(std::ranges::count_if(block, [&](std::size_t index) { return isRelevant[index]; }));
        seen += double(block.size());
        found += gained;
        sum += gained * found / seen;
    });
    return found > 0 ? sum / found : 0;
}

double median(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

} // namespace semascope
