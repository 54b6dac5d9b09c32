#include "benchmark.h"
#include "modeltrainer.h"
#include "sentencesplitter.h"
#include "treebank.h"
#include "triggersuggestions.h"
#include "vectorspace.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace semascope;
using namespace semascope::presupposition;

namespace {

constexpr int PaperUnits = 300;
constexpr std::size_t PaperDimensions = 300;
/// The marker makes 60.
constexpr std::size_t ExampleTokens = 59;
constexpr std::size_t TimedBatches = 8;

/// Passages of running text that do not overlap, all of full length. Their labels do not matter here.
Dataset passagesOf(std::span<const Sentence> sentences)
{
    Dataset dataset({"again"});
    dataset.setRates({{1}, {1}});
    for (std::size_t first = 0, last = 1; last <= sentences.size(); ++last) {
        Example example = makeExample(sentences.subspan(first, last - first), 0);
        if (example.tokens.size() < ExampleTokens || example.governor < ContextTokens)
            continue;
        example = example.without(ExampleTokens, example.tokens.size());
        const bool isTimed = dataset.size() < TimedBatches * BatchExamples;
        dataset.add(
            {.isPositive = dataset.size() % 2 == 0, .split = isTimed ? Split::Training : Split::Development},
            example);
        first = last;
    }
    return dataset;
}

QByteArray tokensForPeer(const std::vector<Example> &examples, const WordTable &table)
{
    QJsonArray batches;
    for (std::size_t first = 0; first < examples.size(); first += BatchExamples) {
        QJsonArray batch;
        for (const Example &example : std::span(examples).subspan(first, BatchExamples)) {
            QJsonArray tokens;
            for (const ExampleToken &token : example.tokens)
                tokens << QJsonArray{int(table.wordOf(token)), int(table.tagOf(token))};
            tokens.insert(qsizetype(example.governor),
                          QJsonArray{int(WordTable::Marker), int(WordTable::Marker)});
            batch << tokens;
        }
        batches << batch;
    }
    return QJsonDocument(batches).toJson(QJsonDocument::Compact);
}

/// Every word of the text has a vector of its own, as with word2vec.
VectorSpace randomVectors(std::span<const Sentence> sentences)
{
    Lexicon words;
    for (const Sentence &sentence : sentences) {
        for (const Word &word : sentence.words)
            words.intern(word.form);
    }
    neural::Random random;
    DenseMatrix vectors(words.size(), PaperDimensions);
    std::ranges::generate(vectors.values(), [&random] { return neural::uniform(random) - 0.5F; });
    return {words.strings(), std::move(vectors)};
}

void benchmarkPaperSize(std::span<const Sentence> sentences)
{
    Progress progress;
    const Dataset dataset = passagesOf(sentences);
    std::vector<Example> examples;
    for (const std::size_t index : dataset.select(Split::Training))
        examples.push_back(dataset.example(index));
    // Each batch is drawn from the whole text, as in training, so that it has as many distinct words.
    neural::Random random;
    std::ranges::shuffle(examples, random);

    const VectorSpace vectors = randomVectors(sentences);
    const TrainingRequest request{.kind = ModelKind::WeightedPooling, .units = PaperUnits};
    StoredModel fresh = ModelTrainer::freshModel(dataset, request, &vectors, progress);
    const WordTable &table = fresh.classifier->words();
    const test::Scratch scratch;
    const QJsonObject peer = bench::runPeer(
        "peer_presupposition.py",
        {scratch.write("tokens.json", tokensForPeer(examples, table)), QString::number(table.words.size()),
         QString::number(table.tags.size()), QString::number(PaperDimensions), QString::number(PaperUnits)});

    ModelTrainer trainer(dataset, {request}, std::move(fresh));
    const double training = bench::measureBest(TimedBatches, [&] { trainer.step(); }).cpuSeconds;
    const auto model = TriggerModel::fromBytes(trainer.bestModel());
    std::size_t batch = 0;
    const double prediction =
        bench::measureBest(TimedBatches, [&] {
            model->predict(std::span(examples).subspan(batch++ * BatchExamples, BatchExamples));
        }).cpuSeconds;

    const QString peerName = "PyTorch in " + peer["precision"].toString();
    bench::report("Training at the paper's size", BatchExamples / training, "examples per CPU second");
    bench::reportAgainst("Learning from a batch of 64", training, peerName, peer["training"].toDouble());
    bench::report("Predicting at the paper's size", BatchExamples / prediction, "examples per CPU second");
    bench::reportAgainst("Predicting a batch of 64", prediction, peerName, peer["prediction"].toDouble());
}

void benchmarkEditing()
{
    bench::report("Loading the built-in model", bench::measure([] { TriggerModel::shipped(); }).cpuSeconds,
                  "CPU seconds");
    const std::string text =
        QString("The ferry crossed the sound at dawn, and the gulls followed it. ")
            .repeated(4)
            .toStdString() +
        "In the evening the ferry crossed the sound again, with nobody on board but the crew.";
    const TriggerFinder finder;
    const auto parse = [&text] {
        std::vector<Sentence> sentences = splitIntoSentences(text);
        Annotator::english()->annotate(sentences);
        return sentences;
    };
    const bench::Timing timing = bench::measureBest(5, [&] {
        const Example example = exampleWithoutTriggers(parse(), 5, finder, *Annotator::english());
        TriggerModel::shipped()->predict({&example, 1}, TriggerModel::Weights::With);
    });
    bench::report("Parsing an edited context and predicting", 1000 * timing.cpuSeconds, "CPU ms");
}

void benchmarkPresupposition()
{
    Progress progress;
    const QString treebank = test::sharedPath("data/treebanks/en_ewt-ud-train.conllu.xz");
    benchmarkPaperSize(syntax::Treebank::read({treebank}, progress).sentences);
    benchmarkEditing();
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkPresupposition);
}
