#pragma once

#include "workspace.h"

#include <QStringList>

// A resource's rows in all tables, whatever they mean. A column called `id` merely numbers a table's rows.

namespace semascope {

/// With its indexes, unless \a to has it.
void makeTableLike(Database &original, const QString &table, Database &to);

/// Adds the rows of a resource to those of \a copy in another workspace, which gets any table that it lacks.
/// That must be a WorkspaceDraft with no other connection, since a kill meanwhile would damage it.
void copyRows(Workspace &from, ResourceId original, Workspace &to, ResourceId copy,
              const QStringList &tablesLeftOut = {});

/// The same for a resource and its copy.
QString digestOfRows(Workspace &workspace, ResourceId resource, Progress &progress);

} // namespace semascope
