#include "annotator.h"

#include "failure.h"
#include "lemmatiser.h"
#include "parsealternatives.h"
#include "parsermodel.h"
#include "sentenceencoder.h"
#include "spanningtree.h"
#include "translate.h"

#include <QResource>

#include <unordered_map>

namespace semascope {

struct Annotator::Model : syntax::ParserModel
{
    Model(QByteArrayView bytes, std::string_view lemmaExceptions)
        : ParserModel(ParserModel::fromBytes(bytes)), encoder(network),
          lemmatiser(lemmas, vocabulary.vectors())
    {
        lemmatiser.addExceptions(lemmaExceptions);
    }

    syntax::SentenceEncoder encoder;
    syntax::Lemmatiser lemmatiser;
};

/// Serves one call at a time, and remembers the forms and lemmas it has met for the next.
class Annotator::Worker
{
public:
    explicit Worker(const Model &model)
        : m_model(model), m_network(model.network), m_inputs(model.network, model.vocabulary)
    {
    }

    /// At about 30 MB.
    bool isFull() const { return m_inputs.size() > 100'000; }

    void run(std::span<Sentence> sentences, Level level)
    {
        m_level = level;
        m_model.encoder.encode(sentences, m_inputs,
                               [&](std::size_t index, neural::ConstView encoded, auto forms) {
                                   annotate(sentences[index].words, encoded, forms);
                               });
    }

    std::vector<syntax::ParseAlternatives> findAlternatives(std::span<Sentence> sentences, float beam)
    {
        m_level = Level::Stacked;
        std::vector<syntax::ParseAlternatives> found(sentences.size());
        m_model.encoder.encode(
            sentences, m_inputs, [&](std::size_t index, neural::ConstView encoded, auto forms) {
                const syntax::StackedFeatures features = firstLevel(sentences[index].words, encoded, forms);
                const neural::ConstView graph = m_network.graphPart(encoded);
                found[index] = syntax::ParseAlternatives::fromScores(
                    m_model.vocabulary, m_network.tagPart(encoded), scoreArcs(graph, features),
                    [&](std::span<const int> heads) { return scoreLabels(graph, features, heads); }, beam);
            });
        return found;
    }

private:
    /// Also tags and lemmatises the words.
    syntax::StackedFeatures firstLevel(std::span<Word> words, neural::ConstView encoded,
                                       std::span<const std::uint32_t> forms)
    {
        m_tags.resize(words.size());
        for (std::size_t i = 0; i < words.size(); ++i) {
            m_tags[i] = chooseTag(words[i], m_network.tagPart(encoded).row(i));
            const syntax::Tag &tag = m_model.vocabulary.tags()[m_tags[i]];
            fillIn(words[i].upos, tag.upos);
            fillIn(words[i].xpos, tag.xpos);
            if (words[i].lemma.empty())
                words[i].lemma = lemmaOf(words[i].form, forms[i], m_tags[i]);
        }
        return {m_network.transition.parse(m_network.transitionPart(encoded)), words, m_tags,
                m_model.vocabulary};
    }

    void annotate(std::span<Word> words, neural::ConstView encoded, std::span<const std::uint32_t> forms)
    {
        const syntax::StackedFeatures features = firstLevel(words, encoded, forms);
        const syntax::Tree &first = features.tree();
        const syntax::Tree tree =
            m_level == Level::First ? first : secondLevel(words, m_network.graphPart(encoded), features);
        const Lexicon &relations = m_model.vocabulary.relations();
        for (std::size_t i = 0; i < words.size(); ++i) {
            words[i].firstLevelHead = first.heads[i];
            words[i].firstLevelRelation = relations[std::uint32_t(first.labels[i])];
            if (words[i].head == Word::Unattached)
                words[i].head = tree.heads[i];
            fillIn(words[i].relation, relations[std::uint32_t(tree.labels[i])]);
        }
    }

    static void fillIn(std::string &field, std::string_view value)
    {
        if (field.empty())
            field = value;
    }

    static bool hasUsableHead(std::span<const Word> words, std::size_t word)
    {
        return words[word].head >= Word::Root && words[word].head < int(words.size());
    }

    /// The best of the tags that agree most with those the word already has.
    std::size_t chooseTag(const Word &word, std::span<const float> scores) const
    {
        if (word.upos.empty() && word.xpos.empty())
            return neural::argMax(scores);
        const std::vector<syntax::Tag> &tags = m_model.vocabulary.tags();
        const auto merit = [&](std::size_t tag) {
            const bool sameXpos = !word.xpos.empty() && tags[tag].xpos == word.xpos;
            return std::tuple(tags[tag].upos == word.upos, sameXpos, scores[tag]);
        };
        std::size_t best = 0;
        for (std::size_t tag = 1; tag < tags.size(); ++tag) {
            if (merit(tag) > merit(best))
                best = tag;
        }
        return best;
    }

    const std::string &lemmaOf(std::string_view form, std::uint32_t formNumber, std::size_t tag)
    {
        const auto [entry, isNew] = m_lemmas.try_emplace(std::uint64_t(tag) << 32 | formNumber);
        if (isNew)
            entry->second = m_model.lemmatiser.lemmaOf(form, m_model.vocabulary.tags()[tag]);
        return entry->second;
    }

    neural::Tensor scoreArcs(neural::ConstView encoded, const syntax::StackedFeatures &features) const
    {
        neural::Tensor arcs = m_network.graph.scoreArcs(encoded);
        if (m_level == Level::Stacked)
            m_model.stacking.reviseArcs(features, arcs.view());
        return arcs;
    }

    neural::Tensor scoreLabels(neural::ConstView encoded, const syntax::StackedFeatures &features,
                               std::span<const int> heads) const
    {
        neural::Tensor labels = m_network.graph.scoreLabels(encoded, heads);
        if (m_level == Level::Stacked)
            m_model.stacking.reviseLabels(features, heads, labels.view());
        return labels;
    }

    syntax::Tree secondLevel(std::span<const Word> words, neural::ConstView encoded,
                             const syntax::StackedFeatures &features) const
    {
        neural::Tensor arcs = scoreArcs(encoded, features);
        // The rest of the tree is built around the heads that the user gave.
        constexpr float Compulsory = 1e4F;
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (hasUsableHead(words, i))
                arcs(i, syntax::headColumn(i, words[i].head)) += Compulsory;
        }
        syntax::Tree tree{.heads = syntax::maximumSpanningTree(arcs.view())};
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (hasUsableHead(words, i))
                tree.heads[i] = words[i].head;
        }

        const neural::Tensor labels = scoreLabels(encoded, features, tree.heads);
        tree.labels.resize(words.size());
        for (std::size_t i = 0; i < words.size(); ++i)
            tree.labels[i] = syntax::bestLabel(labels.row(i), tree.heads[i]);
        return tree;
    }

    const Model &m_model;
    const syntax::Network &m_network;
    syntax::FormInputs m_inputs;
    Level m_level = Level::Stacked;
    std::vector<std::size_t> m_tags;
    /// By tag and form.
    std::unordered_map<std::uint64_t, std::string> m_lemmas;
};

Annotator::Annotator(QByteArrayView bytes, std::string_view lemmaExceptions)
    : m_model(std::make_unique<const Model>(bytes, lemmaExceptions))
{
}

Annotator::~Annotator() = default;

std::shared_ptr<const Annotator> Annotator::english()
{
    static const std::shared_ptr<const Annotator> shipped(
        new Annotator(QResource(":/models/english.parser").uncompressedData(),
                      QResource(":/models/english-irregular.txt").uncompressedData().toStdString()));
    return shipped;
}

std::shared_ptr<const Annotator> Annotator::fromBytes(QByteArrayView bytes)
{
    return std::shared_ptr<const Annotator>(new Annotator(bytes));
}

void Annotator::annotate(std::span<Sentence> sentences, Level level) const
{
    if (std::ranges::any_of(sentences,
                            [](const Sentence &each) { return each.words.size() > Sentence::MaxWords; }))
        throw Failure(Tr::tr("A sentence has more than %n word(s), and cannot be parsed.", nullptr,
                             Sentence::MaxWords));

    std::unique_ptr<Worker> worker = takeWorker();
    worker->run(sentences, level);
    putBack(std::move(worker));
}

std::vector<syntax::ParseAlternatives> Annotator::alternatives(std::vector<Sentence> sentences,
                                                               float beam) const
{
    std::unique_ptr<Worker> worker = takeWorker();
    std::vector<syntax::ParseAlternatives> found = worker->findAlternatives(sentences, beam);
    putBack(std::move(worker));
    return found;
}

void Annotator::putBack(std::unique_ptr<Worker> worker) const
{
    if (!worker->isFull()) {
        const std::scoped_lock lock(m_mutex);
        m_idleWorkers.push_back(std::move(worker));
    }
}

std::unique_ptr<Annotator::Worker> Annotator::takeWorker() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_idleWorkers.empty())
        return std::make_unique<Worker>(*m_model);
    std::unique_ptr<Worker> worker = std::move(m_idleWorkers.back());
    m_idleWorkers.pop_back();
    return worker;
}

} // namespace semascope
