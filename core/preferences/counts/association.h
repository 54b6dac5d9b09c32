#pragma once

#include <cmath>
#include <optional>

namespace semascope::preferences {

/// How often two words occur together in a relation, how often each has its side of it, and how often the
/// relation occurs at all.
struct Association
{
    double together = 0;
    double first = 0;
    double second = 0;
    double all = 0;

    double expected() const { return all > 0 ? first * second / all : 0; }

    /// In bits. There is none for a pair that never occurs.
    std::optional<double> pmi() const
    {
        return together > 0 ? std::optional(std::log2(together / expected())) : std::nullopt;
    }

    /// Negative for words that avoid each other. There is none if either never has its side.
    std::optional<double> chiSquared() const
    {
        const double margins = first * second * (all - first) * (all - second);
        // The ad - bc of the two-by-two table.
        const double excess = together * all - first * second;
        return margins > 0 ? std::optional(all * excess * std::abs(excess) / margins) : std::nullopt;
    }

    /// Rychlý's: at most 14, and independent of the size of the corpus.
    double logDice() const { return 14 + std::log2(2 * together / (first + second)); }
};

} // namespace semascope::preferences
