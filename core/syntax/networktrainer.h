#pragma once

#include "parsernetwork.h"

#include <functional>

namespace semascope::syntax {

struct NetworkSchedule
{
    int epochs = 40;
    unsigned seed = 1;
    float learningRate = 0.005F;
    float weightDecay = 0.03F;
    float inputDropout = 0.2F;
    float layerDropout = 0.25F;
    float scorerDropout = 0.1F;
    float wordDropout = 0.15F;
};

Tree goldTree(const Sentence &sentence, const Vocabulary &vocabulary);

/// Trains the tagger and both levels together. \a report is told the share done, and may throw to stop.
Network trainNetwork(std::span<const Sentence> treebank, const Vocabulary &vocabulary,
                     const NetworkSizes &sizes, const NetworkSchedule &schedule,
                     const std::function<void(double)> &report);

} // namespace semascope::syntax
