#include "annotator.h"
#include "blobstore.h"
#include "fuzztargets.h"
#include "modelfile.h"
#include "sentencesplitter.h"
#include "testsupport.h"
#include "triggermodel.h"

#include <QtEndian>

#include <cmath>

namespace semascope::fuzz {
namespace {

/// One of the fixture's small models, without its compression.
class ModelFile
{
public:
    explicit ModelFile(const QString &name)
    {
        Workspace fixture({test::sourcePath("tests/app/faults/format1.semascope"), true});
        const std::string file = BlobStore(fixture, fixture.require(name).id).read("model");
        m_signature = file.substr(0, file.find("\x28\xB5\x2F\xFD"));
        m_body = decompress(file.substr(m_signature.size()), neural::ModelReader::MaxBytes);
    }

    /// A model is too long to be the input, so that says what to change: two bytes of place for each new
    /// byte.
    QByteArray changedBy(QByteArrayView changes) const
    {
        std::string body = m_body;
        for (; changes.size() >= 3; changes = changes.sliced(3))
            body[qFromLittleEndian<quint16>(changes.data()) % body.size()] = changes[2];
        return QByteArray::fromStdString(m_signature + compress(body));
    }

private:
    std::string m_signature;
    std::string m_body;
};

std::vector<Sentence> parsedBy(const Annotator &parser)
{
    std::vector<Sentence> sentences = splitIntoSentences("The otter dived. It caught a fish.");
    parser.annotate(sentences);
    return sentences;
}

void parseWithModel(const QByteArray &changes)
{
    static const ModelFile file("parser");
    for (const Sentence &sentence : parsedBy(*Annotator::fromBytes(file.changedBy(changes)))) {
        for (const Word &word : sentence.words)
            expect(word.head >= Word::Root && word.head < std::ssize(sentence.words),
                   "a head lies in its sentence");
    }
}

void predictWithModel(const QByteArray &changes)
{
    static const std::array files{ModelFile("bigrams"), ModelFile("pooled"), ModelFile("tree")};
    static const presupposition::Example example =
        presupposition::makeExample(parsedBy(*Annotator::english()), 1);
    const auto model =
        presupposition::TriggerModel::fromBytes(files[changes.size() % files.size()].changedBy(changes));
    expect(std::isfinite(model->predict({&example, 1}).front().probability), "a probability is a number");
}

} // namespace

Targets modelTargets()
{
    return {{"parser-model", parseWithModel}, {"trigger-model", predictWithModel}};
}

} // namespace semascope::fuzz
