#include "parsertraining.h"

#include "contextcounter.h"
#include "corpusreader.h"
#include "lemmatiser.h"
#include "parsermodel.h"
#include "sentenceencoder.h"
#include "sentencesplitter.h"
#include "translate.h"

namespace semascope::syntax {
namespace {

ContextVectors learnContextVectors(const QStringList &paths, Progress &progress)
{
    ContextCounter counter;
    for (const QString &path : paths) {
        progress.beginStage(Tr::tr("Reading %1").arg(fileStem(path)));
        const Input *file = nullptr;
        ReadContext context{.addDocument = [&](Document &&document) {
            progress.report(file ? file->fraction() : 0);
            if (document.sentences.empty() && !counter.isFull())
                document.sentences = splitIntoSentences(document.text);
            for (const Sentence &sentence : document.sentences)
                counter.add(sentence);
        }};
        readCorpus(path, context, [&](const Input &input, const CorpusFormat &) { file = &input; });
    }
    progress.beginStage(Tr::tr("Learning word vectors"));
    return counter.takeVectors(progress);
}

/// Runs of sentences go to the halves in turn, so that each half has every genre but few documents are in
/// both.
std::array<std::vector<Sentence>, 2> halvesOf(std::span<const Sentence> treebank)
{
    const std::size_t run = std::clamp<std::size_t>(treebank.size() / 10, 1, 100);
    std::array<std::vector<Sentence>, 2> halves;
    for (std::size_t i = 0; i < treebank.size(); ++i)
        halves[i / run % 2].push_back(treebank[i]);
    return halves;
}

void parseHeldOut(std::span<const Sentence> sentences, const Network &network, const Vocabulary &vocabulary,
                  std::vector<HeldOutParse> &parses)
{
    FormInputs inputs(network, vocabulary);
    SentenceEncoder(network).encode(sentences, inputs, [&](std::size_t index, neural::ConstView words, auto) {
        std::vector<std::size_t> tags(words.rows);
        for (std::size_t word = 0; word < words.rows; ++word)
            tags[word] = neural::argMax(network.tagPart(words).row(word));
        const Tree gold = goldTree(sentences[index], vocabulary);
        parses.push_back({StackedFeatures(network.transition.parse(network.transitionPart(words)),
                                          sentences[index].words, tags, vocabulary),
                          network.graph.scoreArcs(network.graphPart(words)),
                          network.graph.scoreLabels(network.graphPart(words), gold.heads), gold});
    });
}

/// A network parses its own training sentences almost perfectly, so the stacked weights are learnt from each
/// half of the treebank as parsed by a network that has seen only the other.
StackedScorer trainStacking(std::span<const Sentence> treebank, const Vocabulary &vocabulary,
                            const TrainingOptions &options, Progress &progress)
{
    progress.beginStage(Tr::tr("Cross-validating the first level"));
    NetworkSchedule schedule = options.schedule;
    schedule.epochs = (schedule.epochs + 3) / 4;
    const auto halves = halvesOf(treebank);
    std::vector<HeldOutParse> parses;
    for (const int half : {0, 1}) {
        const Network network = trainNetwork(halves[1 - half], vocabulary, options.sizes, schedule,
                                             [&](double done) { progress.report((half + done) / 2); });
        parseHeldOut(halves[half], network, vocabulary, parses);
    }
    progress.beginStage(Tr::tr("Stacking the two levels"));
    StackedScorer stacking(vocabulary.relations().size());
    stacking.train(parses, progress);
    return stacking;
}

} // namespace

void requireEnoughSentences(std::span<const Sentence> treebank)
{
    constexpr int Least = 10;
    if (treebank.size() < Least)
        throw Failure(Tr::tr("Training needs at least %n sentence(s) with trees.", nullptr, Least));
}

QByteArray trainParser(std::span<const Sentence> treebank, const TrainingOptions &options, Progress &progress)
{
    requireEnoughSentences(treebank);
    Vocabulary vocabulary(treebank, learnContextVectors(options.texts, progress));
    StackedScorer stacking = trainStacking(treebank, vocabulary, options, progress);
    progress.beginStage(Tr::tr("Training the tagger and parser"));
    Network network = trainNetwork(treebank, vocabulary, options.sizes, options.schedule,
                                   [&](double done) { progress.report(done); });
    return ParserModel{std::move(vocabulary), std::move(network), std::move(stacking),
                       Lemmatiser::collectEntries(treebank)}
        .toBytes();
}

} // namespace semascope::syntax
