#pragma once

#include "translationevidence.h"

class QWidget;

namespace semascope {
class Session;
}

namespace semascope::translation {

// Each opens a dialog and returns at once. The work then runs as one of the session's jobs.

void askToExtractRules(Session &session, QWidget *owner, const OpenParallel &parallel);
/// \a done is given the name of the copy.
void askToAlign(Session &session, QWidget *owner, const Resource &parallel,
                const std::function<void(const QString &)> &done);
void askToEvaluateAligner(Session &session, QWidget *owner, const Resource &parallel);
void askToEvaluateRules(Session &session, QWidget *owner, const OpenParallel &parallel);

} // namespace semascope::translation
