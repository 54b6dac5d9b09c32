#include "analyses.h"
#include "corpusimporter.h"
#include "corpusreader.h"
#include "filetree.h"
#include "formats.h"
#include "fuzztargets.h"
#include "measurementreader.h"
#include "secondpass.h"
#include "sentencesplitter.h"
#include "unicode.h"
#include "wikitext.h"

#include <cmath>

namespace semascope::fuzz {
namespace {

void checkSentence(const Sentence &sentence)
{
    expect(isValidUtf8(sentence.text), "a sentence is UTF-8");
    std::uint32_t begin = 0;
    for (const Word &word : sentence.words) {
        expect(begin <= word.begin && word.begin < word.end && word.end <= sentence.text.size(),
               "words lie in their sentence, in order");
        expect(isValidUtf8(word.form), "a word is UTF-8");
        expect(word.head >= Word::Unattached && word.head < std::ssize(sentence.words),
               "a head lies in its sentence");
        begin = word.begin;
    }
}

void checkDocument(const Document &document)
{
    expect(isValidUtf8(document.text), "a document is UTF-8");
    std::ranges::for_each(document.sentences, checkSentence);
    std::ranges::for_each(splitIntoSentences(document.text), checkSentence);
}

void readAsFormat(const QString &format, const QByteArray &bytes)
{
    const bool isWrapped = format == "docx" || format == "epub";
    ReadContext context{{{option::Format, format}}, checkDocument};
    readCorpus(fileOf("corpus." + format, isWrapped ? archiveOfParts(bytes) : bytes), context);
}

void walkArchive(const QByteArray &bytes)
{
    forEachFile(fileOf("archive", bytes), [](Input &input) {
        input.decodeText();
        input.skip(SampleSize);
        return true;
    });
}

void findMeasurements(const QByteArray &bytes)
{
    for (const Sentence &sentence : splitIntoSentences(QString::fromUtf8(bytes).toStdString())) {
        checkSentence(sentence);
        for (const auto &found : readAllMeasurements(sentence, *quantities::QuantityLexicon::english())) {
            expect(0 <= found.first && found.first < found.last && found.last <= std::ssize(sentence.words),
                   "a measurement lies in its sentence");
            expect(std::isfinite(found.low) && std::isfinite(found.high), "a measurement is finite");
        }
    }
}

/// The user's own trees reach every extractor, whatever their shape.
void extractFromTrees(const QByteArray &bytes)
{
    const ImportRequest request{.path = fileOf("trees.conllu", bytes),
                                .options = {{option::Format, "conllu"}}};
    CorpusImporter().preview(request);
    Workspace workspace = emptyWorkspace();
    Progress progress;
    runSecondPass(workspace, {CorpusImporter().add(workspace, request, progress).resource}, progress);
}

void addDetected(const QByteArray &bytes)
{
    const ImportRequest request{fileOf(bytes.contains(',') ? "any.csv" : "any.txt", bytes)};
    const Importer &importer = detectImporter(request.path);
    // Adding pictures would fetch a network.
    if (importer.kind() == "pictures")
        return;
    importer.preview(request);
    Workspace workspace = emptyWorkspace();
    Progress progress;
    importer.add(workspace, request, progress);
}

} // namespace

Targets corpusTargets()
{
    Targets all{{"add", addDetected},
                {"archive", walkArchive},
                {"measurements", findMeasurements},
                {"trees", extractFromTrees},
                {"wikitext", [](const QByteArray &bytes) {
                     checkDocument(
                         {.text = renderWikiText(QString::fromUtf8(bytes).toStdString(), {"file"})});
                 }}};
    for (const ImportOption &offered : corpusOptions()) {
        for (const auto &[format, title] : offered.choices) {
            if (offered.key == option::Format && !format.isEmpty())
                all.insert(format, std::bind_front(readAsFormat, format));
        }
    }
    return all;
}

} // namespace semascope::fuzz
