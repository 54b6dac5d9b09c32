#include "networktrainer.h"

#include "adam.h"
#include "neuralkernels.h"
#include "shuffling.h"

#include <cmath>
#include <numeric>

namespace semascope::syntax {
namespace {

using neural::Tensor;

struct TrainingSentence
{
    std::vector<WordInput> words;
    std::vector<std::size_t> tags;
    Tree tree;
};
using TrainingBatch = std::vector<const TrainingSentence *>;

/// Sentences of roughly one length go together, which keeps the recurrent products wide.
std::vector<TrainingBatch> shuffledBatches(const std::vector<TrainingSentence> &sentences,
                                           std::size_t batchWords, neural::Random &random)
{
    std::vector<std::pair<float, const TrainingSentence *>> order;
    order.reserve(sentences.size());
    for (const TrainingSentence &sentence : sentences)
        order.emplace_back(float(sentence.words.size() + 8) * (1 + 1.5F * neural::uniform(random)),
                           &sentence);
    std::ranges::sort(order);

    std::vector<TrainingBatch> batches;
    std::size_t words = batchWords;
    for (const auto &[key, sentence] : order) {
        if (words >= batchWords) {
            batches.emplace_back();
            words = 0;
        }
        batches.back().push_back(sentence);
        words += sentence->words.size();
    }
    shuffleReproducibly(batches, random);
    return batches;
}

class BatchLearner
{
public:
    BatchLearner(Network &network, const Vocabulary &vocabulary, const NetworkSchedule &schedule,
                 neural::Random &random)
        : m_network(network), m_vocabulary(vocabulary), m_schedule(schedule), m_random(random),
          m_states(network.layers.size() + 1), m_traces(network.layers.size()),
          m_scorerDropout(schedule.scorerDropout, random)
    {
        for (std::size_t level = 0; level < m_states.size(); ++level)
            m_dropouts.emplace_back(level == 0 ? schedule.inputDropout : schedule.layerDropout, random);
    }

    /// Adds the gradient of the batch's loss to the network's, and returns the number of words.
    std::size_t addGradients(const TrainingBatch &sentences, float exploration)
    {
        std::vector<std::size_t> lengths;
        for (const TrainingSentence *sentence : sentences)
            lengths.push_back(sentence->words.size());
        const neural::SequenceBatch batch(lengths);

        embed(sentences);
        m_dropouts[0].forward(m_states[0].view(), m_random);
        for (std::size_t i = 0; i < m_traces.size(); ++i) {
            m_network.layers[i].forward(batch, m_states[i].view(), m_states[i + 1], m_traces[i]);
            m_dropouts[i + 1].forward(m_states[i + 1].view(), m_random);
        }
        m_network.projection.forward(m_states.back().view(), m_projected);
        learnScorers(sentences, exploration);

        m_network.projection.backward(m_states.back().view(), m_byProjected.view(), m_byState);
        for (std::size_t i = m_traces.size(); i-- > 0;) {
            m_dropouts[i + 1].backward(m_byState.view());
            m_network.layers[i].backward(batch, m_traces[i], m_byState.view(), &m_byLowerState);
            std::swap(m_byState, m_byLowerState);
        }
        m_dropouts[0].backward(m_byState.view());
        learnEmbeddings();
        return batch.rows();
    }

private:
    /// Hiding a word's own embedding or vector now and then teaches the network to cope with unknown words.
    void embed(const TrainingBatch &sentences)
    {
        m_words.clear();
        for (const TrainingSentence *sentence : sentences)
            m_words.insert(m_words.end(), sentence->words.begin(), sentence->words.end());
        m_embedded.reshape(m_words.size(), m_network.layers.front().inputs());
        for (std::size_t row = 0; row < m_words.size(); ++row) {
            if (neural::uniform(m_random) < m_schedule.wordDropout)
                m_words[row].word.reset();
            if (neural::uniform(m_random) < m_schedule.vectorDropout)
                m_words[row].contextVector.reset();
            m_network.embed(m_words[row], m_vocabulary.vectors(), m_embedded.row(row));
        }
        m_states[0] = m_embedded;
    }

    void learnScorers(const TrainingBatch &sentences, float exploration)
    {
        const auto parserPart = [&](Tensor &words) {
            return words.view().middleColumns(m_network.tagCount, words.columns() - m_network.tagCount);
        };
        m_scorerDropout.forward(parserPart(m_projected), m_random);
        m_byProjected.reset(m_projected.rows(), m_projected.columns());
        std::size_t first = 0;
        for (const TrainingSentence *sentence : sentences) {
            const std::size_t size = sentence->words.size();
            const neural::ConstView words = m_projected.view().middleRows(first, size);
            const neural::View gradient = m_byProjected.view().middleRows(first, size);
            for (std::size_t word = 0; word < size; ++word) {
                std::ranges::copy(m_network.tagPart(words).row(word), gradient.row(word).begin());
                neural::crossEntropy(m_network.tagPart(gradient).row(word), sentence->tags[word]);
            }
            m_network.transition.learn(m_network.transitionPart(words), sentence->tree,
                                       m_network.transitionPart(gradient), exploration, m_random);
            m_network.graph.learn(m_network.graphPart(words), sentence->tree, m_network.graphPart(gradient));
            first += size;
        }
        m_scorerDropout.backward(parserPart(m_byProjected));
    }

    void learnEmbeddings()
    {
        Tensor &gradients = m_network.embeddings.gradient;
        for (std::size_t row = 0; row < m_words.size(); ++row) {
            const std::span<float> gradient = m_byState.row(row).first(gradients.columns());
            for (std::size_t i = 0; i < gradient.size(); ++i)
                gradient[i] *= 1 - m_embedded(row, i) * m_embedded(row, i);
            if (const auto word = m_words[row].word)
                neural::addScaled(gradients.row(*word), gradient);
            for (const std::uint32_t part : m_words[row].parts)
                neural::addScaled(gradients.row(part), gradient);
        }
    }

    Network &m_network;
    const Vocabulary &m_vocabulary;
    const NetworkSchedule &m_schedule;
    neural::Random &m_random;

    std::vector<WordInput> m_words;
    Tensor m_embedded;
    /// The input of each layer, and the output of the last, after dropout.
    std::vector<Tensor> m_states;
    std::vector<neural::BiLstm::Trace> m_traces;
    std::vector<neural::Dropout> m_dropouts;
    neural::Dropout m_scorerDropout;
    Tensor m_projected;
    Tensor m_byProjected;
    Tensor m_byState;
    Tensor m_byLowerState;
};

} // namespace

Tree goldTree(const Sentence &sentence, const Vocabulary &vocabulary)
{
    Tree tree;
    for (const Word &word : sentence.words) {
        tree.heads.push_back(word.head);
        tree.labels.push_back(vocabulary.labelOf(word));
    }
    return tree;
}

Network trainNetwork(std::span<const Sentence> treebank, const Vocabulary &vocabulary,
                     const NetworkSizes &sizes, const NetworkSchedule &schedule,
                     const std::function<void(double)> &report)
{
    std::vector<TrainingSentence> sentences;
    std::size_t words = 0;
    for (const Sentence &source : treebank) {
        report(0);
        TrainingSentence &sentence = sentences.emplace_back();
        for (const Word &word : source.words) {
            sentence.words.push_back(vocabulary.describe(word.form));
            sentence.tags.push_back(vocabulary.tagOf(word));
        }
        sentence.tree = goldTree(source, vocabulary);
        words += source.words.size();
    }

    neural::Random random(schedule.seed);
    Network network(vocabulary, sizes);
    network.randomise(random);
    neural::Adam adam(network.parameters(), {.squareDecay = 0.98F, .weightDecay = schedule.weightDecay});
    BatchLearner learner(network, vocabulary, schedule, random);

    // A small treebank needs small batches to get enough updates.
    const std::size_t batchWords = std::clamp<std::size_t>(words / 200, 50, 800);
    constexpr double WarmUp = 0.02;
    constexpr float Exploration = 0.5F;
    std::size_t wordsSeen = 0;
    for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
        for (const TrainingBatch &batch : shuffledBatches(sentences, batchWords, random)) {
            wordsSeen += learner.addGradients(batch, epoch > 0 ? Exploration : 0);
            const double done = double(wordsSeen) / (double(words) * schedule.epochs);
            adam.step(schedule.learningRate * float(std::min(done / WarmUp, 1 - done)), batchWords);
            report(done);
        }
    }
    return network;
}

} // namespace semascope::syntax
