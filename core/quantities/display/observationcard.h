#pragma once

#include "distribution.h"
#include "itemcard.h"
#include "valueformat.h"

namespace semascope::quantities {

/// The sentence of one of the \a word's measurements, with both marked.
ItemCard cardOfObservation(Corpus &corpus, const QString &word, Dimension dimension,
                           const Observation &observation, UnitSystem system);

/// In which order so many observations are listed. A long list starts at its median and works outward: the
/// extremes, which would come first, are mostly errors.
std::vector<std::size_t> readingOrder(std::size_t count);

/// What a sample is drawn from: with the observations marked wrong and in the order of the text, or labelling
/// would change what a seed draws.
Distribution allToReview(const Distribution &distribution);

} // namespace semascope::quantities
