#pragma once

#include "attribute.h"
#include "scope.h"

namespace semascope {

/// All of an attribute's values in a scope's corpora, numbered alike, and how often each occurs in the scope.
/// Unlike AttributeValues it is slow to make and quick to ask, so it is shared from query to query.
struct ScopeValues
{
    /// Gives the values of one corpus's tokens.
    struct Reader
    {
        /// What the second pass has added since the values were gathered reads as the empty one.
        std::uint32_t at(Position position) const
        {
            const std::uint32_t id = corpus->idAt(layer, position);
            return id < valueOfId.size() ? valueOfId[id] : 0;
        }

        Corpus *corpus = nullptr;
        Layer layer = Layer::Form;
        std::span<const std::uint32_t> valueOfId;
    };

    static std::shared_ptr<const ScopeValues> of(Workspace &workspace, const Scope &scope,
                                                 const Attribute &attribute, Progress &progress);

    /// \a corpus must be one of the scope's.
    Reader readerOf(Corpus &corpus) const { return {&corpus, layer, valueOfId.at(corpus.id())}; }

    Layer layer = Layer::Form;
    /// 0 is the empty value.
    Lexicon values;
    std::map<ResourceId, Column> valueOfId;
    /// By value. A word has a letter or a digit.
    std::vector<qint64> counts;
    std::vector<bool> isWord;
    qint64 tokens = 0;
};

} // namespace semascope
