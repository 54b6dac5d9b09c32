#pragma once

#include "quantityindex.h"

namespace semascope::quantities {

enum class Answer : std::int8_t { Less = -1, Equal, Greater };

/// "greater", "less", "equal" or null.
QVariant cellOf(std::optional<Answer> answer);
/// Values within a tenth of each other, a kelvin or a quarter of an hour on the clock are equal.
Answer compareValues(double first, double second, Dimension dimension);

struct Comparison
{
    enum class Strength : std::uint8_t { Weak, Moderate, Strong };

    /// By the medians; none if either side is empty or they are in different currencies.
    std::optional<Answer> answer;
    /// That a value of the first exceeds a value of the second, with ties counting half.
    double chance = 0.5;
    /// The share of resamples of the documents that give the same answer.
    std::optional<double> confidence;
    Strength strength = Strength::Weak;
};

Comparison compare(const Distribution &first, const Distribution &second);
/// Money is taken in the currency that the two have most of in common.
std::pair<Distribution, Distribution> comparable(const QuantityIndex &index, const QString &first,
                                                 const QString &second, Dimension dimension);

/// "Is “lion” heavier than “wolf”? Yes: ...", for the user.
QString questionAndAnswer(const Distribution &first, const Distribution &second);
QString titleOf(Comparison::Strength strength);

/// Adjectives are compared noun by noun, since a small elephant outweighs a big mouse.
struct AdjectiveScale
{
    struct Step
    {
        Distribution distribution;
        /// By the noun modified.
        std::map<std::string, double> medians;
        /// Adjectives below it less adjectives above it.
        int score = 0;
    };

    struct Vote
    {
        QStringList greater;
        QStringList less;
        QStringList equal;

        std::optional<Answer> answer() const;
    };

    /// From least to greatest.
    static AdjectiveScale of(const QuantityIndex &index, const QStringList &adjectives, Dimension dimension);
    /// The nouns that both modify, by whether the first's median is greater.
    static Vote vote(const Step &first, const Step &second);

    std::vector<Step> steps;
};

} // namespace semascope::quantities
