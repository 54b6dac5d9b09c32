#pragma once

#include "networktrainer.h"
#include "treebank.h"

namespace semascope::syntax {

struct TrainingOptions
{
    /// Corpora in the treebank's language, in any format, from which to learn about the words it lacks.
    QStringList texts;
    NetworkSizes sizes;
    NetworkSchedule schedule;
};

constexpr std::size_t LeastTrainingSentences = 10;

/// Returns a model for Annotator::fromBytes(). Runs on the calling thread.
QByteArray trainParser(std::span<const Sentence> treebank, const TrainingOptions &options,
                       Progress &progress);

} // namespace semascope::syntax
