#pragma once

#include "importer.h"
#include "merger.h"

namespace semascope::taxonomy {

constexpr auto HypernymsKind = "hypernyms";

/// Reads count tables, edge lists, WordNet and Poincaré vectors.
class HypernymImporter : public Importer
{
public:
    QString kind() const override { return HypernymsKind; }
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

/// WordNet, or a table added as a gold taxonomy. Training leaves these out unless they are named.
bool isGold(const Resource &resource);
/// Whether its edges say how often they were seen.
bool hasCounts(const Resource &resource);
/// Names a cycle of a list of edges, where there should be none; otherwise empty.
QString cycleWarning(const Resource &resource);
/// Whether it was read from Poincaré vectors.
bool hasVectors(const Resource &resource);

/// Adds up tables of one name, as reading their rows from one file would.
ResourceMerger isaTableMerger();

} // namespace semascope::taxonomy
