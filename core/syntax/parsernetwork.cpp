#include "parsernetwork.h"

#include "neuralkernels.h"
#include "packing.h"

namespace semascope::syntax {

Network::Network(const Vocabulary &vocabulary, const NetworkSizes &networkSizes)
    : sizes(networkSizes), tagCount(vocabulary.tags().size()),
      embeddings(vocabulary.featureCount(), sizes.embedding),
      transition(sizes.transitionUnits, vocabulary.relations().size()),
      graph(sizes.arcUnits, sizes.labelUnits, vocabulary.relations().size()),
      projection(2 * sizes.lstmUnits, tagCount + transition.inputs() + graph.inputs())
{
    layers.emplace_back(sizes.embedding + vocabulary.vectors().dimensions(), sizes.lstmUnits);
    layers.resize(sizes.layers, neural::BiLstm(2 * sizes.lstmUnits, sizes.lstmUnits));
}

Network Network::read(neural::ModelReader &reader, const Vocabulary &vocabulary)
{
    constexpr std::size_t MaxUnits = 512;
    constexpr std::size_t MaxLayers = 4;
    const NetworkSizes sizes{reader.readCount(1, MaxUnits), reader.readCount(1, MaxLayers),
                             reader.readCount(1, MaxUnits), reader.readCount(1, MaxUnits),
                             reader.readCount(1, MaxUnits), reader.readCount(1, MaxUnits)};
    requireIntact(vocabulary.featureCount() * sizes.embedding <= reader.remaining());
    Network network(vocabulary, sizes);
    reader.readParameters(network.parameters());
    return network;
}

void Network::write(neural::ModelWriter &writer)
{
    for (const std::size_t size : {sizes.embedding, sizes.layers, sizes.lstmUnits, sizes.transitionUnits,
                                   sizes.arcUnits, sizes.labelUnits})
        writer.writeCount(size);
    writer.writeParameters(parameters());
}

void Network::randomise(neural::Random &random)
{
    // The embeddings start at 0, so that a feature which training never meets is like an unknown one.
    for (neural::BiLstm &layer : layers)
        layer.randomise(random);
    transition.randomise(random);
    graph.randomise(random);
    projection.weights.randomise(random, 0.15F);
}

neural::Parameters Network::parameters()
{
    neural::Parameters all{&embeddings};
    for (neural::BiLstm &layer : layers)
        layer.collect(all);
    transition.collect(all);
    graph.collect(all);
    projection.collect(all);
    return all;
}

void Network::embed(const WordInput &word, const ContextVectors &vectors, std::span<float> input) const
{
    std::ranges::fill(input, 0.0F);
    const std::span<float> learnt = input.first(sizes.embedding);
    if (word.word)
        neural::addScaled(learnt, embeddings.value.row(*word.word));
    for (const std::uint32_t part : word.parts)
        neural::addScaled(learnt, embeddings.value.row(part));
    neural::applyTanh(learnt);
    if (word.contextVector)
        vectors.copyVector(*word.contextVector, input.subspan(sizes.embedding));
}

} // namespace semascope::syntax
