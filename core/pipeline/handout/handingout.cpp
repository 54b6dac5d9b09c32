#include "handingout.h"

#include "answersheet.h"
#include "bookmarks.h"
#include "corpusimporter.h"
#include "parserstore.h"
#include "secondpass.h"
#include "translate.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

namespace semascope::crowd {
namespace {

/// The document as it was read, so that it gets the same hash and labels point at the same places.
Document copyOfDocument(Corpus &corpus, std::uint32_t number)
{
    const DocumentInfo info = corpus.document(number);
    const TextSpan span = corpus.documentSpan(number);
    Document document{info.title, info.metadata};
    // Raw text is stored trimmed, whereas a user's own sentences each end in a space.
    if (corpus.stringAt(Layer::Space, span.end - 1).empty()) {
        document.text = corpus.text(span.begin, span.end);
        return document;
    }
    for (Position position = span.begin; position < span.end;) {
        Sentence sentence = corpus.sentenceAt(position);
        position += Position(sentence.words.size());
        sentence.text += corpus.stringAt(Layer::Space, position - 1);
        document.sentences.push_back(std::move(sentence));
    }
    return document;
}

void copyDocumentsOfSample(Workspace &from, const Sample &sample, Workspace &to, Progress &progress)
{
    std::set<QString> hashes;
    for (const Sample::Item &item : sample.items) {
        if (const std::optional<TextAnchor> anchor = item.card.target.anchor())
            hashes.insert(anchor->documentHash);
    }
    for (const Resource &source : from.resources(CorpusKind)) {
        std::set<std::uint32_t> numbers;
        std::erase_if(hashes, [&](const QString &hash) {
            const std::vector<std::uint32_t> found = findDocuments(from, source.id, hash);
            if (!found.empty())
                numbers.insert(found.front());
            return !found.empty();
        });
        if (numbers.empty())
            continue;

        Resource copy{
            .name = source.name, .kind = CorpusKind, .origin = source.origin, .licence = source.licence};
        // A parser of the user's own stays behind, and the English one must not take its place.
        if (const QJsonObject options = source.settings["options"].toObject();
            options.contains(ParserOption) || options.contains(NoParseOption))
            copy.settings["options"] = QJsonObject{{NoParseOption, "yes"}};
        progress.beginStage(Tr::tr("Copying documents of %1").arg(source.name));
        Corpus corpus(from, source.id);
        addCorpus(to, copy, [&](ReadContext &context) {
            qint64 done = 0;
            for (const std::uint32_t number : numbers) {
                progress.report(done++, std::ssize(numbers));
                context.addDocument(copyOfDocument(corpus, number));
            }
        });
    }
}

} // namespace

QStringList handOutSheets(Workspace &workspace, const QString &sample, const QString &path,
                          const QStringList &annotators)
{
    static const QRegularExpression unfitForFiles(R"([\\/:*?"<>|])");
    const Sample items = SampleStore(workspace).read(sample);
    const QFileInfo wanted(path);
    const QStringList names = annotators.isEmpty() ? QStringList{QString()} : annotators;
    QStringList files;
    for (const QString &name : names) {
        const QString ownName =
            QString("%1 - %2.csv").arg(wanted.completeBaseName(), QString(name).replace(unfitForFiles, "_"));
        if (files.contains(wanted.dir().filePath(ownName), Qt::CaseInsensitive))
            throw Failure(
                Tr::tr("Two annotators are called “%1”. Their answers could not be told apart.").arg(name));
        files << (name.isEmpty() ? path : wanted.dir().filePath(ownName));
        // The caller has asked about the path itself, but not about these.
        if (!name.isEmpty() && QFileInfo::exists(files.last()))
            throw Failure::inFile(files.last(), Tr::tr("The file exists already."));
    }
    for (qsizetype index = 0; index < files.size(); ++index) {
        CsvWriter writer(files[index]);
        answerSheet(items, readSchemes(workspace), names[index]).writeTo(writer);
        writer.commit();
    }
    return files;
}

void handOutWorkspace(Workspace &workspace, const WorkspaceHandOut &handOut, const QString &path,
                      Progress &progress)
{
    if (QFileInfo(path) == QFileInfo(workspace.file().path))
        throw Failure::inFile(path, Tr::tr("A copy needs another name than the workspace itself."));
    const Sample sample = SampleStore(workspace).read(handOut.sample);
    const QTemporaryDir folder;
    Workspace excerpt(WorkspaceFile::create(folder.filePath("hand-out.semascope")));
    SampleStore(excerpt).write(sample);
    writeSchemes(excerpt, readSchemes(workspace));

    Bookmarks bookmarks{{{sample.name, placeOfSample(sample.name), handOut.instructions}}, true};
    for (const Bookmark &bookmark :
         handOut.hasBookmarks ? Bookmarks::read(workspace).list : QList<Bookmark>()) {
        if (bookmark.place != bookmarks.list.first().place)
            bookmarks.add(bookmark);
    }
    bookmarks.write(excerpt);
    if (handOut.hasDocuments)
        copyDocumentsOfSample(workspace, sample, excerpt, progress);
    excerpt.saveCopy(path);
}

} // namespace semascope::crowd
