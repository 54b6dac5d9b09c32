#pragma once

#include "importer.h"
#include "pairtable.h"

namespace semascope::mapping {

constexpr auto PairsKind = "pairs";

/// The pairs in a file or, if there is no such file, in the workspace's resource of that name. A list with
/// one label to a line pairs each label with itself.
std::vector<WordPair> loadPairs(Workspace &workspace, const QString &fileOrName, SkippedRows &skipped);

/// Stores the pairs under a pending resource of PairsKind, and commits that.
Resource storePairs(Workspace &workspace, PendingResource &pending, const std::vector<WordPair> &pairs);

/// Keeps a dictionary in the workspace, to train or test mappings on.
class PairsImporter : public Importer
{
public:
    QString kind() const override;
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

} // namespace semascope::mapping
