#include "dispersion.h"
#include "hitcursor.h"

#include <QSet>
#include <numeric>

namespace semascope {

std::vector<DocumentHits> hitsByDocument(Workspace &workspace, const Scope &scope, const Hits &hits)
{
    HitCursor cursor(hits);
    std::vector<DocumentHits> documents;
    documents.reserve(std::transform_reduce(
        scope.parts.begin(), scope.parts.end(), std::size_t(0), std::plus(),
        [&workspace](const Scope::Part &part) { return Corpus(workspace, part.corpus.id).documentCount(); }));
    for (const Scope::Part &part : scope.parts) {
        Corpus corpus(workspace, part.corpus.id);
        const Column words = corpus.documentWords();
        const auto infos = cachedDocuments(workspace, corpus.id());

        for (const DocumentInfo &info : *infos) {
            if (!part.contains(info.number))
                continue;
            const TextSpan span = corpus.documentSpan(info.number);
            const std::size_t first = cursor.firstFrom(corpus.id(), span.begin);
            documents.push_back({info, part.corpus.name, span, words[info.number], first,
                                 cursor.firstFrom(corpus.id(), span.end) - first});
        }
    }
    return documents;
}

double deviationOfProportions(const std::vector<DocumentHits> &documents)
{
    double hits = 0;
    double words = 0;
    for (const DocumentHits &document : documents) {
        hits += double(document.hitCount);
        words += double(document.words);
    }
    if (hits == 0 || words == 0)
        return 0;
    double deviation = 0;
    for (const DocumentHits &document : documents)
        deviation += std::abs(double(document.hitCount) / hits - double(document.words) / words);
    return deviation / 2;
}

qint64 countWords(Workspace &workspace, const Scope &scope)
{
    qint64 count = 0;
    for (const Scope::Part &part : scope.parts) {
        const Column words = Corpus(workspace, part.corpus.id).documentWords();
        for (std::uint32_t document = 0; document < words.size(); ++document)
            count += part.contains(document) ? words[document] : 0;
    }
    return count;
}

QStringList metadataFields(Workspace &workspace, const Scope &scope)
{
    QSet<QString> fields;
    for (const Scope::Part &part : scope.parts) {
        const auto documents = cachedDocuments(workspace, part.corpus.id);
        for (const DocumentInfo &document : *documents) {
            if (part.contains(document.number))
                std::for_each(document.metadata.keyBegin(), document.metadata.keyEnd(),
                              [&fields](const QString &key) { fields << key; });
        }
    }
    QStringList sorted = fields.values();
    sorted.sort(Qt::CaseInsensitive);
    return sorted;
}

} // namespace semascope
