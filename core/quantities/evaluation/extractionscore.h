#pragma once

#include "quantityevaluation.h"
#include "quantitylexicon.h"

namespace semascope::quantities {

/// Precision, recall and F1 of value and unit on sentences in the JSON form of CQE (Almasian et al. 2023),
/// before negations, changes and conversions are dropped. Gold units that the lexicon does not know, most of
/// them counts and rates, are listed as unanswered and do not enter the figures.
Evaluation scoreExtraction(Input &input, const QuantityLexicon &lexicon, Half half);

} // namespace semascope::quantities
