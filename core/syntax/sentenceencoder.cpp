#include "sentenceencoder.h"

#include "neuralkernels.h"

namespace semascope::syntax {
namespace {

std::vector<std::size_t> byLength(std::span<const Sentence> sentences)
{
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        if (!sentences[index].words.empty())
            order.push_back(index);
    }
    std::ranges::sort(order, {}, [&](std::size_t index) { return sentences[index].words.size(); });
    return order;
}

} // namespace

FormInputs::FormInputs(const Network &network, const Vocabulary &vocabulary)
    : m_network(network), m_vocabulary(vocabulary), m_floats(network.layers.front().inputs())
{
}

std::uint32_t FormInputs::intern(std::string_view form)
{
    const std::uint32_t id = m_forms.intern(form);
    if (id * width() == m_bytes.size()) {
        m_network.embed(m_vocabulary.describe(form), m_vocabulary.vectors(), m_floats);
        m_bytes.resize(m_bytes.size() + width());
        neural::toBytes(m_floats, &m_bytes[id * width()]);
    }
    return id;
}

void FormInputs::gather(std::span<const std::uint32_t> forms, neural::ByteTensor &inputs) const
{
    inputs.reshape(forms.size(), width());
    for (std::size_t row = 0; row < forms.size(); ++row)
        std::copy_n(&m_bytes[forms[row] * width()], width(), &inputs(row, 0));
}

SentenceEncoder::SentenceEncoder(const Network &network)
    : m_layers(network.layers.begin(), network.layers.end()), m_projection(network.projection)
{
}

void SentenceEncoder::encode(std::span<const Sentence> sentences, FormInputs &inputs,
                             const Receiver &receive) const
{
    // Wide enough for the products to reach full speed, while a step still fits the second-level cache.
    constexpr std::size_t BatchSentences = 96;
    const std::vector<std::size_t> order = byLength(sentences);
    neural::ByteTensor states;
    neural::ByteTensor nextStates;
    neural::SumTensor scratch;
    neural::Tensor projected;
    for (std::size_t first = 0; first < order.size(); first += BatchSentences) {
        const auto members = std::span(order).subspan(first, std::min(BatchSentences, order.size() - first));
        std::vector<std::size_t> lengths;
        std::vector<std::uint32_t> forms;
        for (const std::size_t index : members) {
            lengths.push_back(sentences[index].words.size());
            for (const Word &word : sentences[index].words)
                forms.push_back(inputs.intern(word.form));
        }
        inputs.gather(forms, states);
        const neural::SequenceBatch batch(lengths);
        for (const neural::QuantisedBiLstm &layer : m_layers) {
            layer.forward(batch, states.view(), nextStates, scratch);
            std::swap(states, nextStates);
        }
        std::size_t row = 0;
        for (std::size_t i = 0; i < members.size(); row += lengths[i++]) {
            m_projection.forward(states.view().middleRows(row, lengths[i]), projected, scratch);
            receive(members[i], projected.view(), std::span(forms).subspan(row, lengths[i]));
        }
    }
}

} // namespace semascope::syntax
