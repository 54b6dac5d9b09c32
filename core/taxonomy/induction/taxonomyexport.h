#pragma once

#include "table.h"
#include "taxonomy.h"

namespace semascope::taxonomy {

enum class ExportedEdges { Tree, Kept, All };

/// Rows of hyponym, hypernym, count, confidence, status, and whether the edge is in the tree.
void writeEdges(const Taxonomy &taxonomy, ExportedEdges which, TableSink &sink);

/// By the extension: SKOS as Turtle (.ttl) or RDF/XML (.rdf, .xml), two columns with a tab between them
/// (.tsv, .txt), or the table of writeEdges() (.csv). Only the last can hold rejected edges.
void saveTaxonomy(const Taxonomy &taxonomy, ExportedEdges which, const QString &path);

} // namespace semascope::taxonomy
