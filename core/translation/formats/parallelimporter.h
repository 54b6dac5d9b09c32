#pragma once

#include "importer.h"

namespace semascope::translation {

/// The keys of ImportRequest::options.
namespace paralleloption {
constexpr auto Target = "target";
constexpr auto Links = "links";
constexpr auto From = "from";
constexpr auto To = "to";
constexpr auto Swap = "swap";
constexpr auto Tokenised = "tokenised";
constexpr auto FirstIndex = "first-index";
} // namespace paralleloption

/// Adds sentences with their translations, and aligns their words unless the files bring links.
class ParallelImporter : public Importer
{
public:
    QString kind() const override;
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

/// Whether the file holds both languages, and so needs no other.
bool holdsBothLanguages(const QString &path);

} // namespace semascope::translation
