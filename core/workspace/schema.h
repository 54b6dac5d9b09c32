#pragma once

#include "database.h"

#include <QStringList>

namespace semascope {

QString quotedIdentifier(QString name);

/// The tables that hold resources' data.
QStringList resourceTables(Database &database);

} // namespace semascope
