#pragma once

#include "fluencymodel.h"
#include "input.h"
#include "screening.h"
#include "table.h"

// What the command line prints and the window exports.

namespace semascope::fluency {

Table roundsTable(const Refinement &refinement);
Table perplexityTable(const Perplexity &perplexity, const Refinement &refinement);

/// The \a wordings of a screening, one to a row.
void writeSentences(Workspace &workspace, const Screening &screening, std::span<const std::uint32_t> wordings,
                    TableSink &sink, Progress &progress);

/// A row for each line that has a token: the sum over its sentences.
void writeLineScores(const RefinedModel &model, Input &input, TableSink &sink, Progress &progress);
/// A row for each token, and for each sentence's end.
void writeTokenScores(const BaseModel &model, Input &input, TableSink &sink, Progress &progress);

} // namespace semascope::fluency
