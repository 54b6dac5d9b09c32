#pragma once

#include "session.h"
#include "study.h"
#include "triggertraining.h"

class QWidget;

namespace semascope::presupposition {

/// Gets the name of what a dialog's job has made, if its owner still exists.
using NameTaker = std::function<void(const QString &)>;

/// For a trigger of the user's own. \a done gets its text.
void askForTrigger(QWidget *owner, Session &session, const QString &word, const NameTaker &done);
void askForCues(QWidget *owner, Session &session);

void askForDataset(QWidget *owner, Session &session, const QString &scope, const QStringList &triggers,
                   const NameTaker &done);
void askToExportDataset(QWidget *owner, Session &session, const Study &study);
void askForPredictions(QWidget *owner, Session &session, const Resource &dataset, const NameTaker &done);
/// Starts nothing itself.
void askForTraining(QWidget *owner, Session &session, const Study &study,
                    const std::function<void(const TrainingRequest &)> &start);

} // namespace semascope::presupposition
