#pragma once

#include "annotator.h"
#include "input.h"
#include "progress.h"

namespace semascope {

/// Splits and parses a text whose lines are paragraphs, a batch at a time. \a visit gets each sentence in
/// order with the number of its line, from 1. If \a isWanted is given, the sentences that fail it are neither
/// parsed nor visited.
void forEachParsedSentence(Input &input, const Annotator &annotator, Progress &progress,
                           const std::function<void(qint64 line, const Sentence &)> &visit,
                           const std::function<bool(const Sentence &)> &isWanted = {});

/// Annotates CoNLL-U, of which it keeps only the tokens, or else a text whose lines are paragraphs. \a write
/// gets each sentence as CoNLL-U, with its number for an id if it has none.
void annotateAsConllu(Input &input, const Annotator &annotator, Progress &progress,
                      const std::function<void(std::string_view)> &write);

} // namespace semascope
