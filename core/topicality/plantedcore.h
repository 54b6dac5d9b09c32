#pragma once

#include "oneclass.h"

#include <random>

namespace semascope::topicality {

/// A test of the methods: documents on a known topic, hidden among others.
struct Planting
{
    Scope core;
    /// Without the core's documents, if it has any.
    Scope noise;
    Scope reference;
    double share = 0.3;
    /// Fewer if there are not enough of either sort.
    int documents = 200;

    struct Mixture
    {
        Scope all;
        Scope planted;
    };
    Mixture draw(std::mt19937_64 &random) const;
};

struct PlantingResult
{
    qint64 documents = 0;
    qint64 planted = 0;
    /// By Method, and then by trial.
    std::vector<std::vector<double>> precisions;

    /// The first trial, for looking at its mistakes.
    Scope firstPlanted;
    std::shared_ptr<const Collection> firstCollection;
    std::vector<Clustering> firstClusterings;
};

PlantingResult runPlanting(Workspace &workspace, const Planting &planting, int trials, int seed,
                           Progress &progress);

} // namespace semascope::topicality
