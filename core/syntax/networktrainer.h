#pragma once

#include "parsernetwork.h"

#include <functional>

namespace semascope::syntax {

struct NetworkSchedule
{
    int epochs = 30;
    unsigned seed = 1;
    float learningRate = 0.005F;
    float weightDecay = 0.03F;
    float inputDropout = 0.2F;
    float layerDropout = 0.25F;
    float scorerDropout = 0.1F;
    /// How often a word's own embedding, and its context vector, are hidden.
    float wordDropout = 0.3F;
    float vectorDropout = 0.075F;
};

Tree goldTree(const Sentence &sentence, const Vocabulary &vocabulary);

/// Trains the tagger and both levels together. \a report is told the share done, and may throw to stop.
Network trainNetwork(std::span<const Sentence> treebank, const Vocabulary &vocabulary,
                     const NetworkSizes &sizes, const NetworkSchedule &schedule,
                     const std::function<void(double)> &report);

} // namespace semascope::syntax
