#pragma once

#include "analysis.h"

namespace semascope {

/// Every analysis that the program has.
const QList<Analysis> &analyses();

QList<const Importer *> importers();
/// Throws a Failure that lists the kinds if \a kind is none of them.
const Importer &importerOfKind(const QString &kind);
/// The importer that is surest of the file. Throws a Failure if the file is missing, empty or foreign.
const Importer &detectImporter(const QString &path);

} // namespace semascope
