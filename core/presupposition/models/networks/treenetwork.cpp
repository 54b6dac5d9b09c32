#include "bilstm.h"
#include "neuralkernels.h"
#include "pooling.h"
#include "scoringhead.h"
#include "treefeatures.h"

namespace semascope::presupposition {
namespace {

/// The LSTM reads so many tokens on either side of the governor. The features draw on all.
constexpr std::size_t TokensReadBefore = 36;
constexpr std::size_t TokensReadAfter = 16;

constexpr std::size_t TokenFeatureRows = 1 << 15;
constexpr std::size_t TokenFeatureSize = 48;
constexpr std::size_t ExampleFeatureRows = 1 << 16;
constexpr std::size_t ExampleFeatureSize = 32;
constexpr std::size_t TreeDenseUnits = 128;
constexpr float TreeInputDropout = 0.15F;
constexpr float TreeDenseDropout = 0.1F;

/// The default model. A BiLSTM reads each word's fixed vector beside the sum of its features' learnt ones.
/// The head gets the governor's state, the states pooled by attention, and the sum of the example's features.
class TreeNetwork : public Classifier
{
public:
    explicit TreeNetwork(Architecture shape)
        : Classifier(std::move(shape)), m_lstm(dimensions() + TokenFeatureSize, architecture().units),
          m_query(1, m_lstm.outputs()), m_head(2 * m_lstm.outputs() + ExampleFeatureSize, TreeDenseUnits,
                                               architecture().outputs, TreeDenseDropout)
    {
    }

    void randomise(neural::Random &random) override
    {
        m_lstm.randomise(random);
        m_head.randomise(random);
    }

    Learnt learnt() override
    {
        Learnt all{{&m_query}, {&m_tokenFeatures, &m_exampleFeatures}};
        m_lstm.collect(all.dense);
        m_head.collect(all.dense);
        return all;
    }

    neural::Tensor score(std::span<const Example> batch, Attention *attention) const override
    {
        Pass pass;
        pass.lstm.isForLearning = false;
        embed(batch, pass, nullptr);
        encode(pass);
        for (std::size_t i = 0; attention && i < batch.size(); ++i) {
            std::vector<float> &weights = attention->emplace_back(batch[i].tokens.size());
            std::ranges::copy(pass.poolings[i].weights(), &weights[batch[i].governor - pass.governors[i]]);
        }
        return m_head.score(pass.summary.view());
    }

    void learn(std::span<const Example> batch, const Critic &critic, neural::Random &random) override
    {
        Pass &pass = m_learningPass;
        embed(batch, pass, &random);
        m_dropout.forward(pass.input.view(), random);
        encode(pass);
        const neural::Tensor bySummary = m_head.learn(pass.summary.view(), critic, random);

        const std::size_t size = m_lstm.outputs();
        m_byStates.reshape(pass.states.rows(), size);
        for (std::size_t i = 0, first = 0; i < batch.size(); first += pass.lengths[i++]) {
            const std::span<const float> gradient = bySummary.row(i);
            pass.poolings[i].backward(pass.states.view().middleRows(first, pass.lengths[i]),
                                      gradient.first(size),
                                      m_byStates.view().middleRows(first, pass.lengths[i]), &m_query);
            neural::addScaled(m_byStates.row(first + pass.governors[i]), gradient.subspan(size, size));
            m_exampleFeatures.addGradient(pass.exampleRows[i], gradient.subspan(2 * size));
        }
        m_lstm.backward(neural::SequenceBatch(pass.lengths), pass.lstm, m_byStates.view(), &m_byInput);
        m_dropout.backward(m_byInput.view());
        for (std::size_t item = 0; item < pass.tokenRows.size(); ++item)
            m_tokenFeatures.addGradient(pass.tokenRows[item], m_byInput.row(item).subspan(dimensions()));
    }

private:
    struct Pass
    {
        std::vector<std::size_t> lengths;
        /// Among the tokens read.
        std::vector<std::size_t> governors;
        std::vector<std::array<std::uint32_t, TreeFeatures::PerToken>> tokenRows;
        std::vector<Column> exampleRows;

        neural::Tensor input;
        neural::BiLstm::Trace lstm;
        neural::Tensor states;
        std::vector<neural::Pooling> poolings;
        neural::Tensor summary;
    };

    std::size_t dimensions() const { return architecture().words.vectors.columns(); }

    /// With \a random, some of each example's features are left out.
    void embed(std::span<const Example> batch, Pass &pass, neural::Random *random) const
    {
        pass.lengths.clear();
        pass.governors.clear();
        pass.tokenRows.clear();
        pass.exampleRows.clear();
        Column wordRows;
        for (const Example &example : batch) {
            const TreeFeatures features =
                TreeFeatures::of(example, architecture().words, architecture().usesTags);
            const std::size_t first = example.governor - std::min(example.governor, TokensReadBefore);
            const std::size_t last = std::min(example.tokens.size(), example.governor + 1 + TokensReadAfter);
            pass.lengths.push_back(last - first);
            pass.governors.push_back(example.governor - first);
            for (std::size_t i = first; i < last; ++i) {
                wordRows.push_back(features.words[i]);
                std::ranges::transform(
                    features.ofTokens[i], pass.tokenRows.emplace_back().begin(),
                    [](FeatureHash hash) { return std::uint32_t(hash % TokenFeatureRows); });
            }
            Column &rows = pass.exampleRows.emplace_back();
            for (const FeatureHash hash : features.ofExample) {
                if (!random || neural::uniform(*random) >= TreeInputDropout)
                    rows.push_back(std::uint32_t(hash % ExampleFeatureRows));
            }
        }

        pass.input.reset(wordRows.size(), m_lstm.inputs());
        for (std::size_t item = 0; item < wordRows.size(); ++item) {
            const std::span<float> input = pass.input.row(item);
            architecture().words.vectors.addRows({&wordRows[item], 1}, input.first(dimensions()));
            m_tokenFeatures.addRows(pass.tokenRows[item], input.subspan(dimensions()));
        }
    }

    void encode(Pass &pass) const
    {
        pass.lstm.precision = architecture().precision;
        m_lstm.forward(neural::SequenceBatch(pass.lengths), pass.input.view(), pass.states, pass.lstm);
        const std::size_t size = m_lstm.outputs();
        pass.poolings.resize(pass.lengths.size());
        pass.summary.reset(pass.lengths.size(), 2 * size + ExampleFeatureSize);
        for (std::size_t i = 0, first = 0; i < pass.lengths.size(); first += pass.lengths[i++]) {
            const std::span<float> summary = pass.summary.row(i);
            pass.poolings[i].attendTo(m_query.value.values(),
                                      pass.states.view().middleRows(first, pass.lengths[i]),
                                      summary.first(size));
            std::ranges::copy(pass.states.row(first + pass.governors[i]), &summary[size]);
            m_exampleFeatures.addRows(pass.exampleRows[i], summary.subspan(2 * size));
        }
    }

    neural::Embeddings m_tokenFeatures{TokenFeatureRows, TokenFeatureSize};
    neural::Embeddings m_exampleFeatures{ExampleFeatureRows, ExampleFeatureSize};
    neural::BiLstm m_lstm;
    neural::Parameter m_query;
    ScoringHead m_head;
    neural::Dropout m_dropout = fixedDropout(TreeInputDropout);
    /// These keep their memory from batch to batch.
    Pass m_learningPass;
    neural::Tensor m_byStates;
    neural::Tensor m_byInput;
};

} // namespace

std::unique_ptr<Classifier> makeTreeNetwork(Architecture architecture)
{
    return std::make_unique<TreeNetwork>(std::move(architecture));
}

} // namespace semascope::presupposition
