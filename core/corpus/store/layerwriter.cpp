#include "layerwriter.h"

#include "wordlayers.h"

#include <algorithm>

namespace semascope {

LayerWriter::LayerWriter(Workspace &workspace, ResourceId corpus, Layer firstLayer)
    : m_blobs(workspace, corpus), m_firstLayer(firstLayer)
{
    for (auto index = std::size_t(firstLayer); index < LayerCount; ++index) {
        LayerState &state = m_layers[index];
        state.lexicon = Lexicon(StringList::fromBytes(m_blobs.read(blob::lexicon(Layer(index)))));
        state.storedStrings = state.lexicon.size();
        state.lexicon.intern("");
    }
}

void LayerWriter::setAnnotation(std::size_t index, const Word &word)
{
    for (const auto &[layer, member] : TagLayers)
        set(layer, index, (word.*member).empty() ? 0 : intern(layer, word.*member));
    for (const auto &[layer, member] : HeadLayers)
        set(layer, index, std::uint32_t(word.*member - Word::Unattached));
}

void LayerWriter::storeBlock(std::uint32_t block, std::size_t size)
{
    static const Column empty(MaxBlockTokens);
    for (auto index = std::size_t(m_firstLayer); index < LayerCount; ++index) {
        Column &column = m_layers[index].column;
        if (column == empty)
            continue;
        m_blobs.putPart(blob::column(Layer(index)), block, packIntegers(std::span(column).first(size)));
        column = empty;
    }
}

void LayerWriter::storeLexicons()
{
    for (auto index = std::size_t(m_firstLayer); index < LayerCount; ++index) {
        LayerState &state = m_layers[index];
        if (state.storedStrings < state.lexicon.size())
            m_blobs.append(blob::lexicon(Layer(index)), state.lexicon.strings().bytes(state.storedStrings));
        state.storedStrings = state.lexicon.size();
    }
}

} // namespace semascope
