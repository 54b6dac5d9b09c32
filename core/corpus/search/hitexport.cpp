#include "hitexport.h"

#include "conlluexport.h"
#include "dispersion.h"
#include "indexorder.h"
#include "labelstore.h"
#include "unicode.h"

namespace semascope {

void writeRowsOfHits(const Hits &hits, const std::function<QVariantList(const TextSpan &)> &rowOf,
                     TableSink &sink, Progress &progress)
{
    constexpr std::size_t BatchSize = 100'000;
    for (std::size_t first = 0; first < hits.size(); first += BatchSize) {
        const auto batch = std::span(hits).subspan(first, std::min(BatchSize, hits.size() - first));
        const Column order = indicesBy(batch.size(), [&batch](std::uint32_t index) { return batch[index]; });
        std::vector<QVariantList> rows(batch.size());
        for (std::size_t done = 0; done < order.size(); ++done) {
            progress.report(qint64(first) + qint64(done), std::ssize(hits));
            rows[order[done]] = rowOf(batch[order[done]]);
        }
        for (const QVariantList &row : rows)
            sink.addRow(row);
    }
}

void writeHits(Workspace &workspace, const Scope &scope, const Hits &hits, const QString &labelKind,
               TableSink &sink, Progress &progress, const HitColumns &more)
{
    QStringList columns{
        "document",         "left",          "match", "right", "verdict", "id", "corpus", "sentence_id",
        "start_code_point", "end_code_point"};
    columns << more.names;
    const QStringList fields = metadataFields(workspace, scope);
    for (const QString &field : fields)
        columns << (columns.contains(field) ? "document_" + field : field);
    sink.begin(columns);

    QHash<ResourceId, QString> corpusNames;
    for (const Scope::Part &part : scope.parts)
        corpusNames.insert(part.corpus.id, part.corpus.name);
    const QHash<QString, Verdict> verdicts = LabelStore(workspace).verdicts(labelKind);
    Corpora corpora(workspace);
    const auto rowOf = [&](const TextSpan &hit) {
        Corpus &corpus = corpora[hit.corpus];
        const KwicLine line = kwicLine(corpus, hit);
        const TextAnchor anchor = corpus.anchor(hit.begin, hit.end);
        const Verdict verdict = verdicts.value(LabelTarget::inText(labelKind, anchor).item);
        const SentenceOrigin sentence = corpus.sentenceOrigin(hit.begin);
        const QString ownId = toQString(corpus.stringAt(Layer::SentenceId, sentence.position));
        QVariantList row{line.document.title,
                         line.before,
                         line.match,
                         line.after,
                         Label::verdict({}, verdict).value,
                         QString("%1:%2-%3").arg(anchor.documentHash).arg(anchor.begin).arg(anchor.end),
                         corpusNames.value(hit.corpus),
                         ownId.isEmpty() ? stableSentenceId(anchor.documentHash, sentence) : ownId,
                         anchor.begin,
                         anchor.end};
        if (more.cellsOf)
            row << more.cellsOf(hit);
        for (const QString &field : fields)
            row << line.document.metadata.value(field);
        return row;
    };

    writeRowsOfHits(hits, rowOf, sink, progress);
}

} // namespace semascope
