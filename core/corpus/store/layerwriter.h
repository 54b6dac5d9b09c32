#pragma once

#include "blobstore.h"
#include "layer.h"
#include "lexicon.h"
#include "sentence.h"

#include <array>

namespace semascope {

/// Fills the columns of one block at a time, and stores them with the strings that are new. Both passes write
/// through it.
class LayerWriter
{
public:
    /// Goes on from the lexicons of the layers from \a firstLayer on, which are the only ones that it may
    /// write.
    LayerWriter(Workspace &workspace, ResourceId corpus, Layer firstLayer);

    std::uint32_t intern(Layer layer, std::string_view text)
    {
        return m_layers[std::size_t(layer)].lexicon.intern(text);
    }
    /// For the token at \a index in the block; earlier ones that have no value get 0.
    void set(Layer layer, std::size_t index, std::uint32_t id)
    {
        m_layers[std::size_t(layer)].column[index] = id;
    }
    /// Sets the tags and heads of \a word.
    void setAnnotation(std::size_t index, const Word &word);

    /// Stores the first \a size tokens' columns, and starts an empty block.
    void storeBlock(std::uint32_t block, std::size_t size);
    /// Stores the strings added since the last call. Readers need them as soon as they can see the blocks.
    void storeLexicons();

private:
    struct LayerState
    {
        Lexicon lexicon;
        std::uint32_t storedStrings = 0;
        Column column = Column(MaxBlockTokens);
    };

    BlobStore m_blobs;
    Layer m_firstLayer;
    std::array<LayerState, LayerCount> m_layers;
};

} // namespace semascope
