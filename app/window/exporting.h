#pragma once

#include "view.h"

namespace semascope {

/// Starts the job that saves a table as CSV.
void saveTable(Session &session, const TableSource &table, const QString &path);

/// These ask where to save, suggesting a file called after \a name.
void exportTable(QWidget *parent, Session &session, const TableSource &table, const QString &name);
void exportFigure(QWidget *parent, Session &session, View &view, const QString &name);

/// Asks for a file to write, and gives its path with the extension of the chosen filter; empty if cancelled.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                       const QStringList &filters);

} // namespace semascope
