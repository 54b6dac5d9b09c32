#include "pieces.h"

#include "firstcharacter.h"
#include "unicode.h"

#include <algorithm>
#include <bit>

namespace semascope::quantities {
namespace {

bool isDigitAt(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::size_t characterSize(std::string_view text)
{
    return std::clamp<std::size_t>(std::countl_one(std::uint8_t(text.front())), 1, text.size());
}

bool startsWithLetter(std::string_view text)
{
    if (std::uint8_t(text.front()) < 0x80)
        return (text.front() | 0x20) >= 'a' && (text.front() | 0x20) <= 'z';
    // The ordinal indicator is a letter, but people type it for the degree sign.
    const QChar character = firstCharacter(text);
    return (character.isLetter() && character != u'º') || character.isMark();
}

} // namespace

Piece firstPiece(std::string_view word)
{
    std::size_t end = 0;
    if (isDigitAt(word, 0)) {
        constexpr std::string_view Joiners = ".,:/";
        while (isDigitAt(word, end) ||
               (isDigitAt(word, end + 1) && Joiners.find(word[end]) != std::string_view::npos))
            ++end;
        return {word.substr(0, end), Piece::Kind::Digits};
    }
    while (end < word.size() && startsWithLetter(word.substr(end)))
        end += characterSize(word.substr(end));
    if (end > 0)
        return {word.substr(0, end), Piece::Kind::Letters};
    return {word.substr(0, characterSize(word)), Piece::Kind::Symbol};
}

Pieces::Pieces(const Sentence &sentence, const QuantityLexicon &lexicon) : m_lexicon(lexicon)
{
    m_pieces.reserve(sentence.words.size() + 8);
    for (std::size_t index = 0; index < sentence.words.size(); ++index) {
        bool isGlued = index > 0 && sentence.words[index - 1].end == sentence.words[index].begin;
        for (std::string_view rest = sentence.words[index].form; !rest.empty(); isGlued = true) {
            Piece &piece = m_pieces.emplace_back(firstPiece(rest));
            piece.isGlued = isGlued;
            piece.word = int(index);
            piece.entry = lexicon.find(toLower(piece.text));
            rest.remove_prefix(piece.text.size());
        }
    }
    markCues();
}

void Pieces::markCues()
{
    for (int first = 0; first < size();) {
        int end = first;
        CueSet cues = 0;
        if (const auto *entry = m_pieces[first].entry) {
            for (const QuantityLexicon::CuePhrase &phrase : entry->phrases) {
                if (const int phraseEnd = match(first, phrase.pieces, false).value_or(0); phraseEnd > end) {
                    end = phraseEnd;
                    cues = phrase.cues;
                }
            }
        }
        end = std::max(end, first + 1);
        for (int index = first; index < end; ++index) {
            m_pieces[index].cues = cues;
            m_pieces[index].cueFirst = first;
            m_pieces[index].cueEnd = end;
        }
        first = end;
    }
}

std::optional<int> Pieces::match(int index, const std::vector<std::string> &phrase,
                                 bool isCaseSensitive) const
{
    if (isCaseSensitive && (*this)[index].text != phrase.front())
        return std::nullopt;
    for (auto wanted = phrase.begin() + 1; wanted != phrase.end(); ++wanted) {
        index = skipHyphen(index + 1);
        const std::string_view text = (*this)[index].text;
        if (text != *wanted && (isCaseSensitive || text.size() != wanted->size() || toLower(text) != *wanted))
            return std::nullopt;
    }
    return index + 1;
}

int Pieces::skipBack(int index, CueSet cues) const
{
    while ((*this)[index - 1].is(cues))
        index = (*this)[index - 1].cueFirst;
    return index;
}

bool Pieces::anyIs(int first, int end, CueSet cues) const
{
    for (int index = std::max(first, 0); index < std::min(end, size()); ++index) {
        if (m_pieces[index].is(cues))
            return true;
    }
    return false;
}

std::optional<int> Pieces::distanceTo(ContextSet context, int index) const
{
    const auto belongs = [&](const Piece &piece) {
        return piece.entry && (piece.entry->contexts & context) != 0;
    };
    for (int distance = 1; context != 0 && distance < size(); ++distance) {
        if (belongs((*this)[index - distance]) || belongs((*this)[index + distance]))
            return distance;
    }
    return std::nullopt;
}

} // namespace semascope::quantities
