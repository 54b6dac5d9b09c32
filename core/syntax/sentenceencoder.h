#pragma once

#include "parsernetwork.h"
#include "quantised.h"

#include <functional>

namespace semascope::syntax {

/// Numbers word forms, and works out the encoder's input for each of them once.
class FormInputs
{
public:
    FormInputs(const Network &network, const Vocabulary &vocabulary);

    std::uint32_t size() const { return m_forms.size(); }
    std::uint32_t intern(std::string_view form);
    void gather(std::span<const std::uint32_t> forms, neural::ByteTensor &inputs) const;

private:
    std::size_t width() const { return m_floats.size(); }

    const Network &m_network;
    const Vocabulary &m_vocabulary;
    Lexicon m_forms;
    std::vector<float> m_floats;
    std::vector<std::uint8_t> m_bytes;
};

/// Runs the encoder of a trained Network in 8-bit arithmetic.
class SentenceEncoder
{
public:
    /// Is given a sentence's index and, for each word, a row of the network's projection and its form's
    /// number.
    using Receiver =
        std::function<void(std::size_t index, neural::ConstView words, std::span<const std::uint32_t> forms)>;

    explicit SentenceEncoder(const Network &network);

    /// Takes the sentences in order of length, and leaves out empty ones.
    void encode(std::span<const Sentence> sentences, FormInputs &inputs, const Receiver &receive) const;

private:
    std::vector<neural::QuantisedBiLstm> m_layers;
    neural::QuantisedLinear m_projection;
};

} // namespace semascope::syntax
