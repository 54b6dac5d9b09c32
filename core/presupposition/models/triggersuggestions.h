#pragma once

#include "annotator.h"
#include "progress.h"
#include "triggerfinder.h"
#include "triggermodel.h"

namespace semascope::presupposition {

/// A word of running text that a trigger might modify.
struct Suggestion
{
    /// Indices into the sentences as they were given.
    std::size_t sentence = 0;
    std::size_t governor = 0;
    /// Corrected for running text.
    Prediction prediction;
    /// The probability before that correction.
    float balanced = 0;
    /// The trigger that the writer did put there, which the model was not shown; or empty.
    QString written;
};

/// One for each word that can govern a trigger, in the order of the text. \a sentences are parsed and belong
/// to one text; those before \a first are only context.
std::vector<Suggestion> suggestTriggers(const TriggerModel &model, std::span<const Sentence> sentences,
                                        const TriggerFinder &finder, const Annotator &annotator,
                                        Progress &progress, std::size_t first = 0);

/// The example for a word of the last of some parsed sentences, with that sentence's triggers deleted and the
/// rest parsed anew. Positions count the words as they were given.
Example exampleWithoutTriggers(std::span<const Sentence> sentences, std::size_t governor,
                               const TriggerFinder &finder, const Annotator &annotator);

} // namespace semascope::presupposition
