#pragma once

#include "isagraph.h"

namespace semascope::taxonomy {

/// The words and definitions that a lexical database gives its terms. Empty for other graphs.
class Glossary
{
public:
    /// A word's sense; a word's commonest comes first.
    struct Sense
    {
        std::uint32_t word = 0;
        TermId term = 0;
    };

    Glossary() = default;
    /// There is a definition for each term.
    Glossary(Lexicon words, std::vector<Sense> senses, StringList definitions);

    static Glossary load(BlobStore &blobs, TermId termCount);
    void store(BlobStore &blobs) const;

    bool isEmpty() const { return m_definitions.size() == 0; }
    const Lexicon &words() const { return m_words; }
    std::vector<TermId> sensesOf(std::string_view word) const;
    std::vector<std::string_view> wordsOf(TermId term) const;
    std::string_view definition(TermId term) const;

private:
    Lexicon m_words;
    std::vector<Sense> m_senses;
    StringList m_definitions;
    Grouping m_byWord;
    Grouping m_byTerm;
};

} // namespace semascope::taxonomy
