#pragma once

#include "importer.h"

namespace semascope {

/// Makes a space of a folder or archive of pictures, by a pretrained network.
class PictureImporter : public Importer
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
