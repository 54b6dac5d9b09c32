#pragma once

#include "view.h"

namespace semascope {

/// Starts the job that saves a table as CSV.
void saveTable(Session &session, const TableSource &table, const QString &path);

/// The same after asking where, suggesting a file called after \a name.
void exportTable(QWidget *parent, Session &session, const TableSource &table, const QString &name);

} // namespace semascope
