#pragma once

#include "maptrainer.h"
#include "shortlists.h"

namespace semascope::mapping {

/// A map and a retrieval, as they did on validation pairs.
struct Candidate
{
    MapSettings map;
    RetrievalSettings retrieval;
    ValidationScore score;
};

/// Tries the closed forms, or the settings of the one \a method, each with its best retrieval unless one is
/// given. Only the training pairs are used. The best comes first; with too few pairs there is none.
QList<Candidate> tune(MapTrainer &trainer, const std::optional<MapSettings> &method,
                      const std::optional<RetrievalSettings> &retrieval, int seed);

/// The margin, number of negatives and epochs that do best for a ranking method.
MapTrainer::Trial tuneRanking(MapTrainer &trainer, const MapSettings &settings);

} // namespace semascope::mapping
