#pragma once

#include "parallelcorpus.h"

#include <QString>

namespace semascope::translation {

/// What the aligner sees of one language. Words that are too rare to learn about by themselves are known by
/// their first letters.
class WordStems
{
public:
    explicit WordStems(const std::vector<const ParallelSide *> &sides);

    std::uint32_t size() const { return std::uint32_t(m_spellings.size()); }
    /// By the number that a word has in the vocabulary of that side.
    const std::vector<std::uint32_t> &ofSide(std::size_t side) const { return m_stems[side]; }

    /// From 0 to 1: how much the two look like one name, number or cognate.
    float likeness(std::uint32_t stem, const WordStems &others, std::uint32_t other) const;

private:
    struct Spelling
    {
        /// Of the first word with this stem, without accents.
        QString letters;
        /// A bit for each letter, which rules out most pairs at once.
        std::uint64_t letterSet = 0;
    };

    std::vector<std::vector<std::uint32_t>> m_stems;
    std::vector<Spelling> m_spellings;
};

} // namespace semascope::translation
