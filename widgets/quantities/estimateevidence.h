#pragma once

#include "evidence.h"
#include "quantityestimate.h"
#include "valueformat.h"

namespace semascope::quantities {

/// A card for each word that the estimate rests on. One marked wrong is left out of it, and opening one goes
/// to that word's measurements, with the options of \a place.
EvidenceList evidenceOfEstimate(const profile::QuantityEstimate &estimate, const Place &place,
                                UnitSystem system);

Evidence evidenceOfBasis(const profile::QuantityEstimate &estimate,
                         const profile::QuantityEstimate::Basis &basis, const Place &place,
                         UnitSystem system);

/// "both are a kind of big cat; used alike (0.71)"
QString likenessText(const profile::LikeWord &like);

} // namespace semascope::quantities
