#pragma once

#include "importer.h"
#include "quantityindex.h"

namespace semascope::quantities {

/// Streams a released table of Distributions over Quantities: the ten columns from `obj` to `std`, and
/// perhaps a histogram; or three columns and a histogram. The files state no units, so each dimension has an
/// option for its unit.
class DoqImporter : public Importer
{
public:
    QString kind() const override;
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

struct DoqExport
{
    QString path;
    int leastCount = 1;
    bool hasHistograms = true;
};

/// Writes a row for each word, and for each word with each of its heads, in the units that the importer
/// assumes. Money is written in the filter's currency, or else in US dollars. Returns the number of rows.
qint64 exportDoq(const QuantityIndex &index, const DoqExport &request, Progress &progress);

} // namespace semascope::quantities
