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

/// Throws a Failure if there are too few to cross-validate.
void requireEnoughSentences(std::span<const Sentence> treebank);

/// Returns a model for Annotator::fromBytes(). Runs on the calling thread.
QByteArray trainParser(std::span<const Sentence> treebank, const TrainingOptions &options,
                       Progress &progress);

} // namespace semascope::syntax
