#pragma once

#include "importer.h"

class QWidget;

namespace semascope {

class Session;

/// Says that a resource has been added, and in a box what of it was skipped.
void announceAdded(Session &session, QWidget *parent, const ImportResult &result);

/// Opens the figures of an evaluation in a dialog.
void showFigures(Session &session, QWidget *parent, const QString &explanation, const Table &figures);

} // namespace semascope
