#pragma once

#include "importer.h"

namespace semascope {

class VectorImporter : public Importer
{
public:
    QString kind() const override;
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

} // namespace semascope
