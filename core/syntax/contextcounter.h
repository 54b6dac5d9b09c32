#pragma once

#include "contextvectors.h"
#include "progress.h"
#include "sentence.h"

namespace semascope::syntax {

/// Makes ContextVectors from tokenised text, by canonical correlation between words and their neighbours up
/// to two places away, with the square roots of the counts (Stratos, Collins and Hsu 2015).
class ContextCounter
{
public:
    /// Memory is 8 bytes a word; text past this is not used.
    static constexpr std::size_t MaxWords = 200'000'000;

    void add(const Sentence &sentence);
    bool isFull() const { return m_text.size() >= MaxWords; }

    /// Empty if the text has too few different words. Uses up the counts.
    ContextVectors takeVectors(Progress &progress);

private:
    struct Spelling
    {
        std::uint32_t count = 0;
        /// Not counting the first word of a sentence.
        std::uint32_t inside = 0;
        std::uint32_t capitalised = 0;
    };
    struct Form
    {
        std::uint32_t spelling;
        bool isCapitalised;
    };

    std::vector<std::uint32_t> rankSpellings();

    Lexicon m_forms;
    std::vector<Form> m_formInfo;
    Lexicon m_spellings;
    std::vector<Spelling> m_spellingInfo;
    /// Spellings, with Boundary twice around each sentence.
    std::vector<std::uint32_t> m_text;
};

} // namespace semascope::syntax
