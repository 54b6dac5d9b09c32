#pragma once

#include "input.h"
#include "table.h"
#include "triggersuggestions.h"

namespace semascope::presupposition {

struct TextPredictionOptions
{
    /// Otherwise the lines are the paragraphs of one text, and each is the context of the next.
    bool separatesLines = false;
    /// Only the likeliest word of each line.
    bool isBestOnly = false;
    double leastProbability = 0;
};

/// Rows of `line, governor, trigger, probability, balanced, written` for a text of any length: see
/// suggestTriggers().
void writeSuggestions(Input &input, const TriggerModel &model, const TriggerFinder &finder,
                      const TextPredictionOptions &options, TableSink &sink, Progress &progress);

/// The newest finished model of the default kind for all triggers, or else ShippedModelName.
QString preferredModel(Workspace &workspace);

} // namespace semascope::presupposition
