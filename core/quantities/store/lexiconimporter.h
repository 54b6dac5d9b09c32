#pragma once

#include "importer.h"
#include "quantitylexicon.h"

namespace semascope::quantities {

constexpr auto LexiconKind = "units";

/// Adds the user's own table of units, number words or cues to a workspace.
class LexiconImporter : public Importer
{
public:
    QString kind() const override { return LexiconKind; }
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override { return {encodingOption()}; }
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

/// The English lexicon, with the workspace's own tables before it.
std::shared_ptr<const QuantityLexicon> lexiconOf(Workspace &workspace);
/// Those tables, one after the other.
QByteArray ownLexiconText(Workspace &workspace);

} // namespace semascope::quantities
