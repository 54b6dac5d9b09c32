#pragma once

#include "evidence.h"

// What the pages of the view share.

namespace semascope::fluency {

/// Throws a Failure if there is none.
Resource modelOf(Workspace &workspace, const Place &place);

/// A sentence that is in no corpus, or whose place there does not matter, with what the classifiers took it
/// for. Right means that they are right about it.
Evidence evidenceOfCall(const QString &text, bool isCalledFalse, const QString &remark);

} // namespace semascope::fluency
