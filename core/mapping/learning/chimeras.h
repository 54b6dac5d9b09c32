#pragma once

#include "linearmap.h"
#include "nearestindex.h"

namespace semascope::mapping {

/// Chimeras are made for this many of the first target words.
constexpr std::size_t MaxChimeras = 20'000;

/// For each of the target \a words, the target rows of the \a count nearest training labels, by cosine in the
/// target space as it was given.
std::vector<Ranking> nearestTrainingLabels(const MappingTask &task, std::span<const VectorRow> words,
                                           int count);

/// Pairs each target word that is no training label with the mean input of its nearest training labels. The
/// examples must be those of the task's training pairs, with their outputs taken under \a prepared.
void addChimeras(Examples &examples, const MappingTask &task, const Projection &prepared, int count);

} // namespace semascope::mapping
