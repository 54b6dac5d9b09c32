#pragma once

#include "mainwindow.h"

namespace semascope {

/// Runs the event loop until nothing more is being read or written.
void waitUntilIdle(const Session &session);

/// Opens a place with no user at hand, and saves its figure or table to \a exportPath and the window to
/// \a screenshotPath, where they are not empty. Throws a Failure.
void capture(MainWindow &window, const WorkspaceFile &file, const Place &place, const QString &exportPath,
             const QString &screenshotPath);

} // namespace semascope
