#pragma once

#include "corpusformat.h"

namespace semascope {

bool isUniversalTag(std::string_view tag);

/// Keeps a tag of unknown origin as the universal one if it is such, and else as the language's own.
void setTag(Word &word, std::string_view tag);

/// Makes documents of the user's own tokens, putting back the spaces that tokenising took out.
class TokenCollector
{
public:
    /// A longer document goes on in a further part, since a file of tokens often marks no documents at all.
    static constexpr std::size_t WordsPerPart = 1'000'000;

    enum class Space { Guess, Yes, No };

    TokenCollector(const Input &input, ReadContext &context) : m_input(input), m_context(context) {}

    /// Names the document that is being collected.
    void describe(const QString &title, const Metadata &metadata);

    /// \a before is about the space in front of the word.
    void addWord(Word word, Space before = Space::Guess);
    /// Tokenises text that came without tokens.
    void addText(std::string_view text);
    void addSentence(Sentence sentence);

    /// Words that are left outside marked sentences are split into sentences as raw text is.
    void beginSentence(std::string id = {});
    void endSentence();
    void endParagraph();
    void endDocument();

private:
    bool wantsSpaceBefore(const Word &word);
    void flushWords();
    void sendPart();

    const Input &m_input;
    ReadContext &m_context;
    Document m_document;
    std::size_t m_partWords = 0;
    std::size_t m_partBytes = 0;
    int m_part = 0;

    Sentence m_pending;
    bool m_isMarked = false;
    bool m_inQuotation = false;
    bool m_inSingleQuotation = false;
    bool m_afterOpening = false;
};

} // namespace semascope
