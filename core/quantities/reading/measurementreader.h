#pragma once

#include "quantitylexicon.h"
#include "sentence.h"

namespace semascope::quantities {

/// Every number with a unit, in order, with those that say nothing of a thing's size marked. It needs only
/// the words' forms.
std::vector<Measurement> readAllMeasurements(const Sentence &sentence, const QuantityLexicon &lexicon);

/// Those that are not excluded.
std::vector<Measurement> readMeasurements(const Sentence &sentence, const QuantityLexicon &lexicon);

/// A unit by any of its spellings, such as "lb", "square feet" or "km/h".
std::optional<Unit> findUnit(std::string_view spelling, const QuantityLexicon &lexicon);

} // namespace semascope::quantities
