#pragma once

#include "studyfilter.h"
#include "table.h"

namespace semascope::presupposition {

/// The words round an example's governor, with the trigger that was written; or with the one that the model
/// would put, in brackets.
QString exampleLine(const Study &study, std::size_t example);

/// `id, probability, written, trigger, governor, line, could_occur, document, corpus` for each example, and
/// with \a second that model's `second_probability`.
void writeStudiedExamples(Workspace &workspace, const Study &study, const StudiedExamples &examples,
                          TableSink &sink, Progress &progress, const Study *second = nullptr);

} // namespace semascope::presupposition
