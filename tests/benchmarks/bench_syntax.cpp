#include "annotator.h"
#include "benchmark.h"
#include "sentencesplitter.h"
#include "treebank.h"

#include <QCoreApplication>

using namespace semascope;

namespace {

void benchmarkTokeniser(const std::vector<Sentence> &sentences, double words)
{
    std::string text;
    for (const Sentence &sentence : sentences)
        text += sentence.text + ' ';
    const bench::Timing timing = bench::measureBest(5, [&] { findSentenceEnds(text, tokenise(text)); });
    bench::report("Tokenising and splitting", words / timing.cpuSeconds, "words per CPU second");
}

/// Each run has an annotator of its own, so none profits from the forms that an earlier one has cached.
double annotationSeconds(const std::vector<Sentence> &sentences)
{
    const QByteArray model = test::fileContents(test::sourcePath("resources/models/english.parser"));
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run) {
        const auto annotator = Annotator::fromBytes(model);
        std::vector<Sentence> copy = sentences;
        best = std::min(best, bench::measure([&] { annotator->annotate(copy); }).cpuSeconds);
    }
    return best;
}

void benchmarkSyntax()
{
    const QString training = test::sharedPath("data/treebanks/en_ewt-ud-train.conllu.xz");
    const QString testing = test::sharedPath("data/treebanks/en_ewt-ud-test.conllu.xz");
    Progress progress;
    std::vector<Sentence> sentences;
    double words = 0;
    for (const Sentence &gold : syntax::Treebank::read({testing}, progress).sentences) {
        sentences.push_back(syntax::bareParts(gold).front());
        words += double(gold.words.size());
    }

    benchmarkTokeniser(sentences, words);
    bench::report("Loading the English model", bench::measure([] { Annotator::english(); }).cpuSeconds,
                  "CPU seconds");
    const QString peerModel = QCoreApplication::applicationDirPath() + "/../ewt.udpipe";
    const double peerSeconds =
        bench::runPeer("peer_syntax.py", {training, testing, peerModel})["seconds"].toDouble();
    const double seconds = annotationSeconds(sentences);
    bench::report("Tagging, lemmatising and parsing", words / seconds, "words per CPU second");
    bench::reportAgainst("Annotating EWT test", seconds, "UDPipe 1", peerSeconds);
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkSyntax);
}
