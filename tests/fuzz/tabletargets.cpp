#include "analyses.h"
#include "fuzztargets.h"
#include "graphfile.h"
#include "judgementreader.h"
#include "labelfile.h"
#include "measurementreader.h"
#include "metadataplan.h"
#include "pairtable.h"
#include "picturecodecs.h"
#include "quantityevaluation.h"
#include "sentencesplitter.h"
#include "tablereader.h"
#include "tensorfile.h"
#include "unicode.h"
#include "vectorreader.h"

namespace semascope::fuzz {
namespace {

void readTable(const QByteArray &bytes)
{
    Input input = Input::fromBytes("table", bytes);
    SkippedRows skipped;
    TableReader table(input, skipped);
    qint64 line = 0;
    for (TableReader::Row row; table.read(row); line = table.lineNumber()) {
        expect(row.size() >= table.columnCount() && table.lineNumber() > line, "rows are whole and in order");
        for (const std::string &cell : row) {
            expect(isValidUtf8(cell), "a cell is UTF-8");
            table.number(cell);
        }
    }
}

void readPairTable(const QByteArray &bytes)
{
    Input input = Input::fromBytes("pairs", bytes);
    SkippedRows skipped;
    for (const WordPair &pair : readPairs(input, skipped))
        expect(!pair.first.empty() && !pair.second.empty(), "a pair has two words");
}

void readWords(const QByteArray &bytes)
{
    Input input = Input::fromBytes(bytes.startsWith('{') ? "a.json"
                                   : bytes.contains(',') ? "a.csv"
                                                         : "a.txt",
                                   bytes);
    LabelFile::read(input).labels(2, true);
}

void readVectorFile(const QByteArray &bytes)
{
    Progress progress;
    readVectors(fileOf("vectors", bytes), {.ignoresLabels = true}, progress);
}

void readTensor(const QByteArray &bytes)
{
    Input input = Input::fromBytes("tensor", bytes);
    if (const TensorInfo tensor = isNpy(input.peek(16)) ? readNpyHeader(input) : TensorInfo();
        tensor.isText())
        readStrings(input, tensor);
    else
        readVectorFile(bytes);
}

void readCrowd(const QString &name, const QByteArray &bytes)
{
    Progress progress;
    const crowd::Judgements read = crowd::readJudgements(fileOf(name, bytes), {}, progress).judgements;
    for (const crowd::Judgement &each : read.list)
        expect(each.item < read.itemCount() && each.annotator < read.annotatorCount() &&
                   each.label < read.answerCount,
               "a judgement names what there is");
}

void readWithOwnUnits(const QByteArray &bytes)
{
    quantities::QuantityLexicon lexicon;
    Input input = Input::fromBytes("units", bytes);
    SkippedRows skipped;
    lexicon.add(input, skipped);
    for (const Sentence &sentence :
         splitIntoSentences("Tlr. 5 für zwei tausend Ellen, 3 ell 1 und halb Zentner"))
        readAllMeasurements(sentence, lexicon);
}

void joinMetadata(const QByteArray &bytes)
{
    Progress progress;
    const DocumentTable documents(sampleWorkspace(), Scope::named(sampleWorkspace(), {}));
    planFromTable(documents, {fileOf("metadata.csv", bytes)}, progress);
}

void evaluateQuantities(const QByteArray &bytes)
{
    Progress progress;
    const quantities::QuantityIndex index(sampleWorkspace(), {});
    evaluate(index, {.path = fileOf("evaluation", bytes), .leastCount = 1}, progress);
}

void readWordNetParts(const QByteArray &bytes)
{
    Progress progress;
    taxonomy::readWordNet(fileOf("wordnet.tar", archiveOfParts(bytes)), "noun", progress);
}

void previewAs(const QString &kind, const QByteArray &bytes)
{
    importerOfKind(kind).preview({fileOf("table.txt", bytes)});
}

} // namespace

Targets tableTargets()
{
    Targets all{
        {"evaluation", evaluateQuantities},
        {"judgements", std::bind_front(readCrowd, QString("crowd.csv"))},
        {"metadata", joinMetadata},
        {"pairs", readPairTable},
        {"picture", [](const QByteArray &bytes) { makeThumbnail(bytes.toStdString(), "picture"); }},
        {"table", readTable},
        {"tensors", readTensor},
        {"units", readWithOwnUnits},
        {"vectors", readVectorFile},
        {"wordlist", readWords},
        {"wordnet", readWordNetParts},
        {"workbook", [](const QByteArray &bytes) { readCrowd("crowd.xlsx", archiveOfParts(bytes)); }}};
    for (const char *kind : {"hypernyms", "labels", "parallel", "predictions", "quantities", "trigger-list"})
        all.insert(kind, std::bind_front(previewAs, QString(kind)));
    return all;
}

} // namespace semascope::fuzz
