#pragma once

#include "preferencemodel.h"

namespace semascope::preferences {

/// The numbers of a Judgement that pairs can be ranked by.
enum class Measure : std::uint8_t { Score, Margin, Pmi, ChiSquared };

/// As on the command line.
inline QStringList measureKeys()
{
    return {"score", "dsp", "pmi", "chi2"};
}

inline std::optional<double> valueOf(const std::optional<Judgement> &judgement, Measure measure)
{
    if (!judgement)
        return std::nullopt;
    switch (measure) {
    case Measure::Margin:
        return judgement->margin;
    case Measure::Pmi:
        return judgement->association.pmi();
    case Measure::ChiSquared:
        return judgement->association.chiSquared();
    default:
        return judgement->score();
    }
}

/// 1 if the first is the greater, and one half for a tie. No value is less than any.
inline double winOf(std::optional<double> first, std::optional<double> second)
{
    return first == second ? 0.5 : double(first > second);
}

} // namespace semascope::preferences
