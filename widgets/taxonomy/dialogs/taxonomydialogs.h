#pragma once

#include "place.h"
#include "taxonomy.h"

class QWidget;

namespace semascope {
class Session;
}

namespace semascope::taxonomy {

/// Between the terms of a place's option `terms`.
constexpr QChar TermSeparator = u';';

// Each opens a dialog and returns at once. Long work then runs as one of the session's jobs.

/// \a sources are those of sourceNames(). \a done is given the trained taxonomy's name.
void askToTrain(Session &session, QWidget *owner, const Place &place, const QStringList &sources,
                const std::function<void(const QString &)> &done);
/// \a done is given the place with its new root and list of terms.
void askForLimit(QWidget *owner, const Place &place, const std::shared_ptr<const Taxonomy> &taxonomy,
                 const std::function<void(const Place &)> &done);
void askForPatterns(Session &session, QWidget *owner, const QString &current);
void askToExport(Session &session, QWidget *owner, const std::shared_ptr<const Taxonomy> &taxonomy);
void askToEvaluate(Session &session, QWidget *owner, const Place &place,
                   const std::shared_ptr<const Taxonomy> &taxonomy);

} // namespace semascope::taxonomy
