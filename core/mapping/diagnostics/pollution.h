#pragma once

#include "evaluation.h"

namespace semascope::mapping {

struct PollutionPoint
{
    std::size_t k = 1;
    /// The number of words searched.
    std::size_t searched = 0;
    double pollution = 0;
    /// What k answers drawn at random would give.
    double chance = 0;
    /// Where the size varies: each polluted query with its first answer.
    RowPairs polluted;
};

/// For each k up to the length of the rankings.
std::vector<PollutionPoint> pollutionByDepth(const Evaluation &evaluation);
/// At k = 1, from the training labels and gold answers alone up to the whole space, adding words in their
/// order.
std::vector<PollutionPoint> pollutionBySearchSize(const Evaluation &evaluation, Progress &progress);

struct Polluter
{
    VectorRow label = 0;
    /// The places of the queries for which it is the first answer and not a right one.
    Rows victims;
};

/// Those with the most victims first.
std::vector<Polluter> worstPolluters(const Evaluation &evaluation);

} // namespace semascope::mapping
