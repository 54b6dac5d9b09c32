#pragma once

#include "embeddings.h"
#include "modelfile.h"
#include "triggerdataset.h"

namespace semascope {
class VectorSpace;
}

namespace semascope::presupposition {

/// The words and tags that a network knows, and the vectors that its words start from.
struct WordTable
{
    /// These number both words and tags.
    static constexpr std::uint32_t Unknown = 0;
    static constexpr std::uint32_t Marker = 1;
    static constexpr std::size_t MaxWords = 50'000;
    static constexpr std::size_t MaxTags = 128;
    static constexpr std::size_t MaxDimensions = 1000;

    /// In syntax::modelSpelling(), the commonest first.
    Lexicon words;
    Lexicon tags;
    neural::Embeddings vectors;

    /// With the vectors of \a space or, if it is null, those that the English parser counted from plain text.
    /// A word of the examples that has none there gets a random one.
    static WordTable make(const Dataset &dataset, std::span<const std::size_t> examples,
                          const VectorSpace *space, neural::Random &random, Progress &progress);
    static WordTable read(neural::ModelReader &reader);
    void write(neural::ModelWriter &writer);

    std::uint32_t wordOf(const ExampleToken &token) const;
    std::uint32_t tagOf(const ExampleToken &token) const;
};

/// The finer tag, if there is one.
inline const std::string &finestTag(const ExampleToken &token)
{
    return token.xpos.empty() ? token.upos : token.xpos;
}

} // namespace semascope::presupposition
