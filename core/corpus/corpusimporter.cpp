#include "corpusimporter.h"

#include "corpusreader.h"
#include "corpuswriter.h"
#include "formats.h"
#include "interruption.h"
#include "passstate.h"
#include "subcorpus.h"
#include "translate.h"
#include "unicode.h"

#include <QtConcurrentRun>

namespace semascope {
namespace {

constexpr int PreviewDocuments = 20;

QString openingOf(const Document &document)
{
    constexpr std::size_t Bytes = 1200;
    std::string text = document.text.substr(0, Bytes);
    for (auto sentence = document.sentences.begin();
         sentence != document.sentences.end() && text.size() < Bytes; ++sentence)
        text += sentence->text + ' ';
    return toQString(text).simplified().left(Bytes / 4);
}

std::size_t weightOf(const Document &document)
{
    std::size_t bytes = sizeof(Document) + document.text.size();
    for (const Sentence &sentence : document.sentences)
        bytes += sentence.words.size() * sizeof(Word);
    return bytes;
}

bool hasWantedTitle(const Document &document, const ImportRequest &request)
{
    const QStringList wanted = request.options[option::Titles].split('|', Qt::SkipEmptyParts);
    return wanted.isEmpty() || std::ranges::any_of(wanted, [&document](const QString &part) {
               return document.title.contains(part.trimmed(), Qt::CaseInsensitive);
           });
}

Failure noTextIn(const QString &file, const SkippedRows &skipped)
{
    return skipped.nothingUsable(file, Tr::tr("There is no text in it."));
}

} // namespace

QString CorpusImporter::kind() const
{
    return CorpusKind;
}

QString CorpusImporter::title() const
{
    return Tr::tr("Corpus");
}

Confidence CorpusImporter::recognise(const FileSample &sample) const
{
    return recogniseCorpus(sample);
}

QList<ImportOption> CorpusImporter::options() const
{
    return corpusOptions();
}

ImportPreview CorpusImporter::preview(const ImportRequest &request) const
{
    ImportPreview preview{.rows = {{Tr::tr("Title"), Tr::tr("Text"), Tr::tr("Metadata")}, {}}};
    ReadContext context{.options = request.options};
    context.addDocument = [&preview, &request](Document &&document) {
        if (!hasWantedTitle(document, request))
            return;
        QStringList metadata;
        for (const auto &[key, value] : std::as_const(document.metadata).asKeyValueRange())
            metadata << Tr::tr("%1: %2").arg(key, value.left(60));
        if (const QString opening = openingOf(document); !opening.isEmpty())
            preview.rows.rows << QVariantList{document.title, opening, metadata};
        if (preview.rows.rows.size() == PreviewDocuments)
            throw Cancelled();
    };

    QStringList formats;
    try {
        readCorpus(request.path, context,
                   [&formats](const Input &, const CorpusFormat &format) { formats << format.title; });
    } catch (const Cancelled &) {
        // Enough has been read.
    }
    if (preview.rows.rows.isEmpty())
        throw noTextIn(request.path, context.skipped);

    formats.removeDuplicates();
    const auto shown = int(preview.rows.rows.size());
    preview.summary =
        (shown == PreviewDocuments ? Tr::tr("Read as %1. These are the first %n document(s).", nullptr, shown)
                                   : Tr::tr("Read as %1: %n document(s).", nullptr, shown))
            .arg(formats.join(", "));
    preview.skipped = context.skipped;
    return preview;
}

ImportResult CorpusImporter::add(Workspace &workspace, const ImportRequest &request, Progress &progress) const
{
    const Resource resource = request.resource(kind());
    progress.beginStage(Tr::tr("Reading %1").arg(resource.name));
    return addCorpus(workspace, resource, [&](ReadContext &context) {
        const Input *current = nullptr;
        context.options = request.options;
        context.addDocument = [&, add = context.addDocument](Document &&document) {
            progress.report(current->fraction());
            if (hasWantedTitle(document, request))
                add(std::move(document));
        };
        readCorpus(request.path, context,
                   [&current](const Input &input, const CorpusFormat &) { current = &input; });
    });
}

ImportResult addCorpus(Workspace &workspace, const Resource &resource,
                       const std::function<void(ReadContext &)> &read)
{
    PendingResource pending(workspace, resource);
    CorpusWriter writer(workspace, pending.id());
    ReadContext context;
    QStringList emptyTitles;
    {
        // One thread indexes a batch while this one unpacks and reads the next.
        constexpr std::size_t BatchBytes = std::size_t(1) << 20;
        std::vector<Document> batch;
        std::size_t batchBytes = 0;
        QFuture<void> indexing;
        QThreadPool indexer;
        const auto handOver = [&] {
            indexing.waitForFinished();
            batchBytes = 0;
            indexing = QtConcurrent::run(
                &indexer, [&, &watched = Interruption::watched(), documents = std::exchange(batch, {})] {
                    const Interruption interruption(watched);
                    for (const Document &document : documents) {
                        if (!writer.add(document))
                            emptyTitles << document.title;
                    }
                });
        };

        context.addDocument = [&](Document &&document) {
            batchBytes += weightOf(document);
            batch.push_back(std::move(document));
            if (batchBytes >= BatchBytes)
                handOver();
        };
        read(context);
        handOver();
        indexing.waitForFinished();
    }

    if (writer.documentCount() == 0)
        throw noTextIn(resource.origin, context.skipped);
    for (const QString &title : std::as_const(emptyTitles))
        context.skipped.add(
            Failure::inFile(resource.origin, Tr::tr("The document “%1” has no text.").arg(title)));

    writer.finish();
    pending.resource().settings["tokens"] = qint64(writer.tokenCount());
    PassState{.blocks = writer.blockCount()}.storeIn(pending.resource());
    const Resource added = pending.commit(writer.documentCount());
    recountSubcorpora(workspace);
    return {added, context.skipped};
}

} // namespace semascope
