#pragma once

#include "corpusformat.h"

namespace semascope {

/// Adds a corpus by the first pass alone, after which it can be searched.
class CorpusImporter : public Importer
{
public:
    QString kind() const override;
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

/// The first pass over whatever documents \a read hands to its context.
ImportResult addCorpus(Workspace &workspace, const Resource &resource,
                       const std::function<void(ReadContext &)> &read);

} // namespace semascope
