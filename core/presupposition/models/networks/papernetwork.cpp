#include "bilstm.h"
#include "pooling.h"
#include "scoringhead.h"
#include "textconvolution.h"

#include <unordered_map>

namespace semascope::presupposition {
namespace {

/// The marker included.
constexpr std::size_t PaperTokens = 60;
constexpr std::size_t PaperDenseUnits = 64;

/// The paper's 0.5 for its 300 units. A smaller network learns too slowly under that.
float paperDropout(std::size_t units, float least)
{
    return std::clamp(float(units) / 600, least, 0.5F);
}

/// The CNN, or the BiLSTM with either pooling, on word vectors and one-hot tags.
class PaperNetwork : public Classifier
{
public:
    explicit PaperNetwork(Architecture shape)
        : Classifier(std::move(shape)),
          m_lstm(isConvolutional() ? neural::BiLstm() : neural::BiLstm(inputs(), architecture().units)),
          m_convolution(inputs(), isConvolutional() ? architecture().units : 0),
          m_head(pooledSize(), PaperDenseUnits, architecture().outputs,
                 paperDropout(architecture().units, 0.2F))
    {
    }

    void randomise(neural::Random &random) override
    {
        if (isConvolutional())
            m_convolution.randomise(random);
        else
            m_lstm.randomise(random);
        m_head.randomise(random);
    }

    Learnt learnt() override
    {
        Learnt all;
        if (isConvolutional())
            m_convolution.collect(all.dense);
        else
            m_lstm.collect(all.dense);
        m_head.collect(all.dense);
        if (architecture().learnsWords)
            all.tables.push_back(&words().vectors);
        return all;
    }

    neural::Tensor score(std::span<const Example> batch, Attention *attention) const override
    {
        Pass pass;
        pass.lstm.isForLearning = false;
        embed(batch, pass);
        encode(pass);
        for (std::size_t i = 0;
             attention && architecture().kind == ModelKind::WeightedPooling && i < batch.size(); ++i) {
            std::vector<float> &weights = attention->emplace_back(batch[i].tokens.size());
            const std::vector<float> &ofItems = pass.poolings[i].weights();
            const std::size_t first = firstToken(batch[i]);
            for (std::size_t item = 0; item < ofItems.size(); ++item)
                weights[first + item > batch[i].governor ? first + item - 1 : first + item] += ofItems[item];
        }
        return m_head.score(pass.pooled.view());
    }

    void learn(std::span<const Example> batch, const Critic &critic, neural::Random &random) override
    {
        Pass &pass = m_learningPass;
        embed(batch, pass);
        m_dropout.forward(pass.input.view(), random);
        encode(pass);
        const neural::Tensor byPooled = m_head.learn(pass.pooled.view(), critic, random);

        neural::Tensor byInput;
        if (isConvolutional()) {
            m_convolution.backward(pass.lengths, pass.input.view(), pass.inputRows, pass.pooled.view(),
                                   byPooled.view(), pass.convolution, byInput);
        } else {
            m_byStates.reshape(pass.states.rows(), pass.states.columns());
            for (std::size_t i = 0, first = 0; i < batch.size(); first += pass.lengths[i++])
                pass.poolings[i].backward(pass.states.view().middleRows(first, pass.lengths[i]),
                                          byPooled.row(i),
                                          m_byStates.view().middleRows(first, pass.lengths[i]));
            m_lstm.backward(neural::SequenceBatch(pass.lengths), pass.lstm, m_byStates.view(),
                            architecture().learnsWords ? &byInput : nullptr);
        }
        if (!architecture().learnsWords)
            return;
        m_dropout.backward(byInput.view());
        for (std::size_t row = 0; row < pass.words.size(); ++row)
            words().vectors.addGradient({&pass.words[row], 1}, byInput.row(row).first(dimensions()));
    }

private:
    struct Pass
    {
        std::vector<std::size_t> lengths;
        /// The input has a row for each distinct pair of word and tag in the batch.
        neural::Tensor input;
        Column words;
        Column inputRows;

        neural::BiLstm::Trace lstm;
        neural::TextConvolution::Trace convolution;
        neural::Tensor states;
        std::vector<neural::Pooling> poolings;
        neural::Tensor pooled;
    };

    bool isConvolutional() const { return architecture().kind == ModelKind::Convolutional; }
    std::size_t dimensions() const { return architecture().words.vectors.columns(); }
    std::size_t inputs() const
    {
        return dimensions() + (architecture().usesTags ? architecture().words.tags.size() : 0);
    }
    std::size_t pooledSize() const { return isConvolutional() ? m_convolution.outputs() : m_lstm.outputs(); }
    static std::size_t firstToken(const Example &example)
    {
        return example.governor - std::min(example.governor, ContextTokens);
    }

    void embed(std::span<const Example> batch, Pass &pass) const
    {
        const WordTable &table = architecture().words;
        pass.lengths.clear();
        pass.words.clear();
        pass.inputRows.clear();
        Column tags;
        std::unordered_map<std::size_t, std::uint32_t> rowOfPair;
        const auto add = [&](std::uint32_t word, std::uint32_t tag) {
            const auto [entry, isNew] =
                rowOfPair.try_emplace(word * WordTable::MaxTags + tag, std::uint32_t(pass.words.size()));
            if (isNew) {
                pass.words.push_back(word);
                tags.push_back(tag);
            }
            pass.inputRows.push_back(entry->second);
        };
        for (const Example &example : batch) {
            const std::size_t first = firstToken(example);
            const std::size_t last = std::min(example.tokens.size(), first + PaperTokens - 1);
            for (std::size_t i = first; i < last; ++i) {
                if (i == example.governor)
                    add(WordTable::Marker, WordTable::Marker);
                const ExampleToken &token = example.tokens[i];
                add(table.wordOf(token), architecture().usesTags ? table.tagOf(token) : WordTable::Unknown);
            }
            pass.lengths.push_back(last - first + 1);
        }

        pass.input.reset(pass.words.size(), inputs());
        for (std::size_t row = 0; row < pass.words.size(); ++row) {
            std::ranges::copy(table.vectors.table.value.row(pass.words[row]), pass.input.row(row).begin());
            if (architecture().usesTags)
                pass.input(row, dimensions() + tags[row]) = 1;
        }
    }

    void encode(Pass &pass) const
    {
        if (isConvolutional()) {
            m_convolution.forward(pass.lengths, pass.input.view(), pass.inputRows, pass.pooled,
                                  pass.convolution);
            return;
        }
        pass.lstm.precision = architecture().precision;
        m_lstm.forward(neural::SequenceBatch(pass.lengths), pass.input.view(), pass.states, pass.lstm,
                       pass.inputRows);
        pass.poolings.resize(pass.lengths.size());
        pass.pooled.reshape(pass.lengths.size(), pooledSize());
        for (std::size_t i = 0, first = 0; i < pass.lengths.size(); first += pass.lengths[i++]) {
            const neural::ConstView states = pass.states.view().middleRows(first, pass.lengths[i]);
            if (architecture().kind == ModelKind::WeightedPooling)
                pass.poolings[i].attendToEachOther(states, pass.pooled.row(i));
            else
                pass.poolings[i].takeMean(states, pass.pooled.row(i));
        }
    }

    neural::BiLstm m_lstm;
    neural::TextConvolution m_convolution;
    ScoringHead m_head;
    neural::Dropout m_dropout = fixedDropout(paperDropout(architecture().units, 0.1F));
    /// These keep their memory from batch to batch.
    Pass m_learningPass;
    neural::Tensor m_byStates;
};

} // namespace

std::unique_ptr<Classifier> makePaperNetwork(Architecture architecture)
{
    return std::make_unique<PaperNetwork>(std::move(architecture));
}

} // namespace semascope::presupposition
