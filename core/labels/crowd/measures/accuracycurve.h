#pragma once

#include "combination.h"

namespace semascope::crowd {

/// How good the combined label is when each item has only so many annotators.
struct AccuracyCurve
{
    static constexpr int MostAnnotators = 20;

    struct Point
    {
        Method method = Method::Majority;
        int annotators = 0;
        /// The mean Score::value of the subsets, and the lowest and highest among them.
        double value = 0;
        double low = 0;
        double high = 0;
        int subsets = 0;
        /// Whether those are all the subsets that there are.
        bool isExhaustive = false;
        /// By item, the mean of Score::misses.
        std::vector<float> misses;
    };

    /// Without gold, the reference is the majority or mean of half of each item's annotators, who are held
    /// out.
    bool isAgainstGold = false;
    /// The items scored: those with at least as many judgements as the median item.
    int items = 0;
    /// By method, then by number of annotators. Empty if there is nothing to compare.
    std::vector<Point> points;

    static AccuracyCurve of(const Judgements &judgements, const QList<Method> &methods,
                            const CombineSettings &settings, Progress &progress);
};

} // namespace semascope::crowd
