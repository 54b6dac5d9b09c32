#include "conlluexport.h"

#include "conllu.h"
#include "saving.h"
#include "translate.h"

namespace semascope {
namespace {

std::string conlluComment(const QString &key, const QString &value)
{
    return ("# " + key.simplified().replace('=', '_') + " = " + value.simplified() + '\n').toStdString();
}

std::string documentComments(const DocumentTable::Row &row, const QString &id)
{
    std::string comments = conlluComment("newdoc id", id) + conlluComment("corpus", row.corpus->name) +
                           conlluComment("meta::title", row.document->title);
    for (const auto &[field, value] : row.document->metadata.asKeyValueRange())
        comments += conlluComment("meta::" + field, value);
    return comments;
}

} // namespace

QString stableSentenceId(const QString &documentHash, const SentenceOrigin &origin)
{
    return documentHash + '-' + QString::number(origin.codePoint);
}

QString ConlluExport::summary() const
{
    const QString written = Tr::tr("Wrote %Ln sentence(s).", nullptr, int(sentences));
    return withoutTree == 0
               ? written
               : written + ' ' +
                     Tr::tr("Parsing has not reached %Ln of them yet.", nullptr, int(withoutTree));
}

ConlluExport writeConllu(Workspace &workspace, const DocumentTable &documents, QFileDevice &file,
                         Progress &progress)
{
    std::vector<DocumentTable::Row> rows = documents.rows();
    std::ranges::sort(rows, {}, [](const DocumentTable::Row &row) {
        return std::pair(row.corpus->id, row.document->number);
    });

    progress.beginStage(Tr::tr("Writing CoNLL-U"));
    const qint64 allTokens = documents.tokenCount();
    qint64 tokens = 0;
    ConlluExport result{.documents = qint64(rows.size())};
    Corpora corpora(workspace);
    QHash<QString, int> copies;
    for (const DocumentTable::Row &row : rows) {
        // Ids must be unique within a file, even where a text is in it twice.
        const QString &hash = row.document->hash;
        const int copy = ++copies[hash];
        const QString id = copy == 1 ? hash : hash + '.' + QString::number(copy);

        Corpus &corpus = corpora[row.corpus->id];
        const TextSpan span = corpus.documentSpan(row.document->number);
        for (Position position = span.begin; position < span.end;) {
            std::string block = position == span.begin ? documentComments(row, id) : std::string();
            if (position == span.begin ||
                corpus.stringAt(Layer::Space, position - 1).find('\n') != std::string_view::npos)
                block += "# newpar\n";
            Sentence sentence = corpus.sentenceAt(position);
            if (sentence.id.empty())
                sentence.id = stableSentenceId(id, corpus.sentenceOrigin(position)).toStdString();
            block += toConllu(sentence);
            requireWritten(file.write(block.data(), qint64(block.size())) >= 0, file);

            ++result.sentences;
            result.withoutTree += sentence.isParsed() ? 0 : 1;
            position += Position(sentence.words.size());
            progress.report(tokens += qint64(sentence.words.size()), allTokens);
        }
    }
    requireWritten(file.flush(), file);
    return result;
}

ConlluExport saveConllu(Workspace &workspace, const DocumentTable &documents, const QString &path,
                        Progress &progress)
{
    QSaveFile file(path);
    beginSaving(file);
    const ConlluExport result = writeConllu(workspace, documents, file, progress);
    finishSaving(file);
    return result;
}

} // namespace semascope
