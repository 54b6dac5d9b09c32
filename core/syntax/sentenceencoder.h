#pragma once

#include "parsernetwork.h"
#include "quantised.h"

#include <functional>

namespace semascope::syntax {

/// Runs the encoder of a trained Network in 8-bit arithmetic. The network and the vocabulary must outlive it.
class SentenceEncoder
{
public:
    /// Is given a sentence's index, a row of the network's projection for each of its words, and numbers that
    /// are equal for words of equal form.
    using Receiver =
        std::function<void(std::size_t index, neural::ConstView words, std::span<const std::uint32_t> forms)>;

    SentenceEncoder(const Network &network, const Vocabulary &vocabulary);

    /// Takes the sentences in order of length, and leaves out empty ones.
    void encode(std::span<const Sentence> sentences, const Receiver &receive) const;

private:
    const Network &m_network;
    const Vocabulary &m_vocabulary;
    std::vector<neural::QuantisedBiLstm> m_layers;
    neural::QuantisedLinear m_projection;
};

} // namespace semascope::syntax
