#pragma once

#include "view.h"

namespace semascope {

/// Starts the job that saves a table as CSV.
void saveTable(Session &session, const TableSource &table, const QString &path,
               CsvWriter::Dialect dialect = CsvWriter::Dialect::Commas);

/// The same after asking where, suggesting a file called after \a name. It is in the dialect that the user's
/// own Excel expects.
void exportTable(QWidget *parent, Session &session, const TableSource &table, const QString &name);

} // namespace semascope
