#pragma once

#include "bilstm.h"
#include "graphscorer.h"
#include "parservocabulary.h"
#include "transitionparser.h"

namespace semascope::syntax {

/// The defaults come to about 700,000 multiplications a word.
struct NetworkSizes
{
    std::size_t embedding = 80;
    std::size_t layers = 2;
    std::size_t lstmUnits = 112;
    std::size_t transitionUnits = 96;
    std::size_t arcUnits = 80;
    std::size_t labelUnits = 80;
};

/// A BiLSTM encoder, and the three scorers that share it: the tagger and the parser's two levels.
struct Network
{
    Network(const Vocabulary &vocabulary, const NetworkSizes &networkSizes);

    static Network read(neural::ModelReader &reader, const Vocabulary &vocabulary);
    void write(neural::ModelWriter &writer);

    void randomise(neural::Random &random);
    neural::Parameters parameters();

    /// The encoder's input: the learnt embedding, then the context vector, all between -1 and 1.
    void embed(const WordInput &word, const ContextVectors &vectors, std::span<float> input) const;

    // The columns of the projection's output that belong to each scorer.
    template <typename T>
    MatrixView<T> tagPart(MatrixView<T> words) const
    {
        return words.middleColumns(0, tagCount);
    }
    template <typename T>
    MatrixView<T> transitionPart(MatrixView<T> words) const
    {
        return words.middleColumns(tagCount, transition.inputs());
    }
    template <typename T>
    MatrixView<T> graphPart(MatrixView<T> words) const
    {
        return words.middleColumns(tagCount + transition.inputs(), graph.inputs());
    }

    NetworkSizes sizes;
    std::size_t tagCount;
    neural::Parameter embeddings;
    std::vector<neural::BiLstm> layers;
    TransitionParser transition;
    GraphScorer graph;
    neural::Linear projection;
};

} // namespace semascope::syntax
