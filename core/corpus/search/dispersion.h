#pragma once

#include "kwic.h"
#include "scope.h"

namespace semascope {

/// One document and its run of a list of hits.
struct DocumentHits
{
    DocumentInfo info;
    QString corpusName;
    TextSpan span;
    qint64 words = 0;
    std::size_t firstHit = 0;
    std::size_t hitCount = 0;

    /// A metadata field, "title" or "corpus".
    QString field(const QString &name) const { return name == "corpus" ? corpusName : info.field(name); }
    std::span<const TextSpan> among(const Hits &hits) const
    {
        return std::span(hits).subspan(firstHit, hitCount);
    }
};

/// Every document of the scope, also those without a hit. \a hits are in the order of the text.
std::vector<DocumentHits> hitsByDocument(Workspace &workspace, const Scope &scope, const Hits &hits);

/// Gries's DP: 0 if the hits are spread as the words are, and near 1 if they all crowd into one small
/// document.
double deviationOfProportions(const std::vector<DocumentHits> &documents);

/// Punctuation aside.
qint64 countWords(Workspace &workspace, const Scope &scope);

/// The metadata fields that the scope's documents have, in alphabetical order.
QStringList metadataFields(Workspace &workspace, const Scope &scope);

inline double perMillion(qint64 hits, qint64 words)
{
    return words > 0 ? 1e6 * double(hits) / double(words) : 0;
}

} // namespace semascope
