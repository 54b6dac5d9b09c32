#pragma once

#include "modelfile.h"

namespace semascope::syntax {

/// What unannotated text says about words that a treebank has too few of: a small fixed vector for each, from
/// the words found beside it. Words are in modelSpelling(), the most frequent first.
class ContextVectors
{
public:
    /// Components are stored as whole numbers below this.
    static constexpr int Levels = 16;

    ContextVectors() = default;
    ContextVectors(Lexicon words, std::size_t dimensions, std::string levels);

    static ContextVectors read(neural::ModelReader &reader);
    void write(neural::ModelWriter &writer) const;

    const Lexicon &words() const { return m_words; }
    std::size_t dimensions() const { return m_dimensions; }
    /// Components lie between -1 and 1.
    void copyVector(std::uint32_t word, std::span<float> destination) const;
    /// Inside sentences, as names are. The last dimension holds that share.
    bool isMostlyCapitalised(std::uint32_t word) const;

private:
    Lexicon m_words;
    std::size_t m_dimensions = 0;
    std::string m_levels;
};

} // namespace semascope::syntax
