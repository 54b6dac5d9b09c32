#pragma once

#include "kneserney.h"
#include "lexicon.h"
#include "sentence.h"

namespace semascope::fluency {

/// A vocabulary that holds only the three marks.
Lexicon emptyVocabulary();

/// The trigram model of folded forms. Any word outside the vocabulary is Unknown, and is then spelt out by a
/// trigram model of bytes, or else gibberish would be as fluent as any rare word.
class BaseModel
{
public:
    struct Token
    {
        Symbol symbol = End;
        /// What it takes to spell the word, if it is unknown.
        float spellingBits = 0;
    };

    /// A model knows its own text by heart. Discounting scores such a sentence as if it were new.
    enum class OwnText { Remember, Discount };

    BaseModel(Lexicon vocabulary, SymbolText text, Progress &progress);

    const Lexicon &vocabulary() const { return m_vocabulary; }
    const SymbolText &text() const { return m_text; }
    const KneserNey &trigrams() const { return m_trigrams; }

    /// For a form that has been through foldedKey().
    Token token(std::string_view key) const;
    /// With End last.
    std::vector<Token> tokens(const Sentence &sentence) const;
    static std::vector<Symbol> symbolsOf(std::span<const Token> tokens);
    /// With spaces between the words.
    QString wording(Symbols sentence) const;

    /// In nats, and with no regard to how unknown words are spelt.
    double logProbability(Symbols sentence) const;
    /// Of each token in bits, spelling included.
    std::vector<float> surprisals(std::span<const Token> sentence, OwnText ownText) const;

    /// Adds one sentence, however long it turns out.
    void drawInto(SymbolText &samples, Random &random) const;

private:
    Lexicon m_vocabulary;
    SymbolText m_text;
    KneserNey m_trigrams;
    KneserNey m_spelling;
};

} // namespace semascope::fluency
