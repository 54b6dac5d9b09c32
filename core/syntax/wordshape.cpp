#include "wordshape.h"

#include "unicode.h"

#include <algorithm>
#include <array>

namespace semascope::syntax {
namespace {

char characterKind(QChar character)
{
    if (character.isDigit())
        return '0';
    if (character.isUpper())
        return 'X';
    if (character.isLetter() || character.isMark())
        return 'x';
    if (character.unicode() < 0x80 && character.isPrint())
        return character.toLatin1();
    if (character.category() == QChar::Symbol_Currency)
        return '$';
    if (character.category() == QChar::Punctuation_Dash)
        return '-';
    return character.isPunct() ? '\'' : '*';
}

} // namespace

std::string modelSpelling(std::string_view form)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> PlainForms{{{"“", "\""},
                                                                                               {"”", "\""},
                                                                                               {"``", "\""},
                                                                                               {"''", "\""},
                                                                                               {"‘", "'"},
                                                                                               {"—", "--"},
                                                                                               {"–", "-"},
                                                                                               {"−", "-"},
                                                                                               {"‐", "-"},
                                                                                               {"…", "..."}}};
    for (const auto &[typeset, plain] : PlainForms) {
        if (form == typeset)
            return std::string(plain);
    }
    std::string spelling = foldedKey(form);
    std::ranges::replace_if(spelling, [](char byte) { return byte >= '1' && byte <= '9'; }, '0');
    return spelling;
}

std::string wordShape(std::string_view form)
{
    constexpr std::size_t Longest = 6;
    std::string shape;
    const auto add = [&](QChar character) {
        const char kind = characterKind(character);
        const bool isThird = shape.size() >= 2 && shape.back() == kind && shape[shape.size() - 2] == kind;
        if (!isThird && shape.size() < Longest)
            shape.push_back(kind);
    };
    if (form == "“" || form == "”")
        return "\"";
    std::ranges::for_each(toQString(form), add);
    return shape;
}

std::string_view properSuffix(std::string_view word, std::size_t count)
{
    for (std::size_t at = word.size(); at-- > 1;) {
        if (!continuesCodePoint(word[at]) && --count == 0)
            return word.substr(at);
    }
    return {};
}

std::string_view properPrefix(std::string_view word, std::size_t count)
{
    for (std::size_t at = 1; at < word.size(); ++at) {
        if (!continuesCodePoint(word[at]) && --count == 0)
            return word.substr(0, at);
    }
    return {};
}

} // namespace semascope::syntax
