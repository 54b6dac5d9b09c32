#pragma once

#include "quantitylexicon.h"
#include "sentence.h"

namespace semascope::quantities {

/// A run of letters, a numeral or one symbol. Measurements are read from pieces rather than from words,
/// because corpora disagree on where to cut "9V", "°C" and "km/h".
struct Piece
{
    enum class Kind : std::uint8_t { None, Letters, Digits, Symbol };

    std::string_view text;
    Kind kind = Kind::None;
    /// No space stands before it.
    bool isGlued = false;
    int word = 0;
    const QuantityLexicon::Entry *entry = nullptr;

    /// Of the longest cue phrase that it is part of.
    CueSet cues = 0;
    int cueFirst = 0;
    int cueEnd = 0;

    bool isLetters() const { return kind == Kind::Letters; }
    bool isDigits() const { return kind == Kind::Digits; }
    bool isHyphen() const { return text == "-" || text == "\u2010" || text == "\u2011"; }
    bool isCapitalised() const { return isLetters() && text.front() >= 'A' && text.front() <= 'Z'; }
    bool opensBracket() const { return text == "(" || text == "[" || text == "{"; }
    bool closesBracket() const { return text == ")" || text == "]" || text == "}"; }
    bool is(CueSet wanted) const { return (cues & wanted) != 0; }
    bool is(Cue wanted) const { return is(setOf(wanted)); }
};

/// The text and kind of the first piece of a word, which must not be empty.
Piece firstPiece(std::string_view word);

/// A sentence's pieces, with what the lexicon knows of them. It views the sentence.
class Pieces
{
public:
    Pieces(const Sentence &sentence, const QuantityLexicon &lexicon);

    const QuantityLexicon &lexicon() const { return m_lexicon; }
    int size() const { return int(m_pieces.size()); }
    /// An empty piece outside the sentence, so that looking around needs no checks.
    const Piece &operator[](int index) const
    {
        return index >= 0 && index < size() ? m_pieces[index] : m_outside;
    }

    /// Where a phrase that starts at \a index ends; hyphens between its words do not matter.
    std::optional<int> match(int index, const std::vector<std::string> &phrase, bool isCaseSensitive) const;

    /// Past the cue at \a index, if there is one.
    int skip(int index, CueSet cues) const { return (*this)[index].is(cues) ? (*this)[index].cueEnd : index; }
    int skip(int index, Cue cue) const { return skip(index, setOf(cue)); }
    int skipHyphen(int index) const { return (*this)[index].isHyphen() ? index + 1 : index; }
    /// Back over all such cues that end at \a index.
    int skipBack(int index, CueSet cues) const;
    bool anyIs(int first, int end, CueSet cues) const;

    /// How many pieces lie between \a index and the nearest word of a context.
    std::optional<int> distanceTo(ContextSet context, int index) const;

private:
    void markCues();

    const QuantityLexicon &m_lexicon;
    std::vector<Piece> m_pieces;
    Piece m_outside;
};

} // namespace semascope::quantities
