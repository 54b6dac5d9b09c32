#pragma once

#include "patternset.h"

namespace semascope::taxonomy {

/// The words of a term in a sentence; the end is exclusive.
struct TermPhrase
{
    int begin = 0;
    int end = 0;
    int head = 0;
    /// Where the whole noun phrase starts, with its determiners and further adjectives.
    int outerBegin = 0;
};

/// Cuts terms out of one tagged sentence. A term is a run of nouns, or two joined by "of", "'s" or a hyphen,
/// with at most one adjective or participle before it.
class TermPhrases
{
public:
    TermPhrases(const Sentence &sentence, const PatternSet &patterns)
        : m_words(sentence.words), m_patterns(patterns)
    {
    }

    /// The term whose noun phrase starts at word \a at.
    std::optional<TermPhrase> startingAt(int at) const;
    /// The same, but without what follows "of", and looking through "kinds of".
    std::optional<TermPhrase> classStartingAt(int at) const;
    /// The term that ends just before word \a end.
    std::optional<TermPhrase> endingAt(int end) const;
    /// The class that examples after word \a end belong to: "countries" in "countries in Europe, such as".
    std::optional<TermPhrase> classEndingAt(int end) const;

    /// "goats, sheep and geese"
    std::vector<TermPhrase> listStartingAt(int at) const;
    std::vector<TermPhrase> listEndingAt(int end) const;
    /// The subjects of the verb at word \a verb, unless its clause is denied, supposed or asked.
    std::vector<TermPhrase> subjectsOf(int verb) const;

    bool isVague(const TermPhrase &phrase) const;
    /// The whole term, and its head noun alone. A name is never cut down to its head.
    std::string wholeTerm(const TermPhrase &phrase) const;
    std::string headTerm(const TermPhrase &phrase) const;

private:
    const Word &word(int index) const;
    bool is(int index, std::string_view lowerCase) const;
    bool isNoun(int index) const;
    bool isName(int index) const { return word(index).upos == "PROPN"; }
    bool isPlural(int index) const;
    bool isModifier(int index) const;
    bool isJoiningHyphen(int index) const;
    bool startsClause(const TermPhrase &phrase) const;
    int dependent(int head, std::string_view relation) const;
    int afterBrackets(int at) const;

    std::optional<TermPhrase> simpleStartingAt(int at) const;
    TermPhrase around(int head) const;
    TermPhrase withComplement(TermPhrase phrase) const;

    const std::vector<Word> &m_words;
    const PatternSet &m_patterns;
};

} // namespace semascope::taxonomy
