#include "documentevidence.h"

#include "translate.h"

namespace semascope::documents {
namespace {

Evidence evidenceOfDocument(Corpus &corpus, std::uint32_t document)
{
    Evidence evidence = evidenceInText(corpus, corpus.sentenceSpan(corpus.documentSpan(document).begin), {});
    evidence.highlights.clear();
    evidence.target = {DocumentLabelKind, corpus.document(document).hash};
    evidence.claim = Tr::tr("A label here is on the whole document.");
    return evidence;
}

} // namespace

QList<Evidence> openingOfDocument(Workspace &workspace, ResourceId corpusId, std::uint32_t document)
{
    constexpr int Sentences = 25;
    Corpus corpus(workspace, corpusId);
    const TextSpan whole = corpus.documentSpan(document);
    if (whole.begin == whole.end)
        return {};
    QList<Evidence> opening{evidenceOfDocument(corpus, document)};
    while (opening.last().span->end < whole.end && opening.size() < Sentences) {
        Evidence sentence = evidenceInText(corpus, corpus.sentenceSpan(opening.last().span->end), "sentence");
        sentence.highlights.clear();
        sentence.source.clear();
        opening << sentence;
    }
    return opening;
}

EvidenceList evidenceOfDocuments(const DocumentTable &table)
{
    QList<std::pair<ResourceId, std::uint32_t>> documents;
    for (const DocumentTable::Row &row : table.rows()) {
        if (row.tokens > 0)
            documents.emplace_back(row.corpus->id, row.document->number);
    }
    std::ranges::sort(documents);
    const auto fetch = [documents](Workspace &workspace, qint64 first, qint64 count) {
        Corpora corpora(workspace);
        QList<Evidence> items;
        for (const auto &[corpus, document] : documents.mid(first, count))
            items << evidenceOfDocument(corpora[corpus], document);
        return items;
    };
    return {Tr::tr("The documents listed"), {}, documents.size(), fetch};
}

} // namespace semascope::documents
