#include "tokeniser.h"

#include "unicode.h"

#include <QChar>

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>

namespace semascope {
namespace {

enum class CharacterClass : std::uint8_t { Space, Letter, Digit, Mark, Ideograph, Symbol };

struct Character
{
    char32_t code = 0;
    std::uint32_t size = 1;
    CharacterClass type = CharacterClass::Space;
};

constexpr std::array<CharacterClass, 128> AsciiClasses = [] {
    std::array<CharacterClass, 128> classes{};
    for (int code = '!'; code <= '~'; ++code) {
        const bool isLetter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
        const bool isDigit = code >= '0' && code <= '9';
        classes[code] = isDigit ? CharacterClass::Digit : CharacterClass::Symbol;
        if (isLetter)
            classes[code] = CharacterClass::Letter;
    }
    return classes;
}();

CharacterClass classify(char32_t code)
{
    constexpr char32_t ZeroWidthSpace = 0x200B;
    if (QChar::isSpace(code) || code == ZeroWidthSpace)
        return CharacterClass::Space;
    if (QChar::isMark(code) || QChar::category(code) == QChar::Other_Format)
        return CharacterClass::Mark;
    if (QChar::isDigit(code))
        return CharacterClass::Digit;
    if (!QChar::isLetter(code))
        return CharacterClass::Symbol;
    switch (QChar::script(code)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
        return CharacterClass::Ideograph;
    default:
        return CharacterClass::Letter;
    }
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

class Tokeniser
{
public:
    explicit Tokeniser(std::string_view text) : m_text(text) { m_tokens.reserve(text.size() / 5); }

    std::vector<TokenSpan> run()
    {
        while (m_at < m_text.size()) {
            const Character first = at(m_at);
            if (first.type == CharacterClass::Space || first.type == CharacterClass::Mark)
                m_at += first.size;
            else if (first.type == CharacterClass::Letter)
                takeWord();
            else if (first.type == CharacterClass::Digit)
                takeNumber();
            else
                takeSymbol(first);
        }
        return std::move(m_tokens);
    }

private:
    Character at(std::uint32_t position) const
    {
        if (position >= m_text.size())
            return {};
        const auto lead = std::uint8_t(m_text[position]);
        if (lead < 0x80)
            return {lead, 1, AsciiClasses[lead]};
        const auto size =
            std::uint32_t(std::min<std::size_t>(std::countl_one(lead), m_text.size() - position));
        char32_t code = lead & (0x7F >> size);
        for (std::uint32_t index = 1; index < size; ++index)
            code = code << 6 | (m_text[position + index] & 0x3F);
        return {code, size, classify(code)};
    }

    bool is(std::uint32_t position, CharacterClass type) const { return at(position).type == type; }
    std::string lowerUpTo(std::uint32_t end) const { return toLower(m_text.substr(m_at, end - m_at)); }

    void emitUpTo(std::uint32_t end)
    {
        m_tokens.push_back({m_at, end});
        m_at = end;
    }

    std::uint32_t endOfRun(std::uint32_t position) const
    {
        for (Character next = at(position);
             next.type >= CharacterClass::Letter && next.type <= CharacterClass::Mark; next = at(position))
            position += next.size;
        return position;
    }

    void takeWord()
    {
        std::uint32_t end = endOfRun(m_at);
        for (Character next = at(end); next.type == CharacterClass::Symbol; next = at(end)) {
            const bool letterFollows = is(end + next.size, CharacterClass::Letter);
            if (next.code == '\'' || next.code == U'’') {
                if (!letterFollows)
                    break;
                const std::uint32_t after = endOfRun(end + next.size);
                if (takeWithClitic(end, after))
                    return;
                end = after;
            } else if (next.code == '-' && letterFollows && isBoundPrefix(lowerUpTo(end))) {
                end = endOfRun(end + 1);
            } else if (next.code == '.' || next.code == ':' || next.code == '@') {
                end = endOfDottedWord(end);
                break;
            } else {
                break;
            }
        }
        if (end - m_at == 6 && (m_text[m_at] | 0x20) == 'c' && lowerUpTo(end) == "cannot")
            emitUpTo(m_at + 3);
        emitUpTo(end);
    }

    static bool isBoundPrefix(std::string_view word)
    {
        return isOneOf(word, {"anti", "co", "counter", "e", "ex", "inter", "mid", "mis", "multi", "neo",
                              "non", "post", "pre", "pro", "re", "semi", "sub", "un", "vice"});
    }

    bool takeWithClitic(std::uint32_t apostrophe, std::uint32_t end)
    {
        const std::string clitic = foldedKey(m_text.substr(apostrophe, end - apostrophe));
        if (clitic == "'t" && apostrophe - m_at > 1 && (m_text[apostrophe - 1] | 0x20) == 'n')
            emitUpTo(apostrophe - 1);
        else if (isOneOf(clitic, {"'s", "'m", "'d", "'re", "'ve", "'ll"}))
            emitUpTo(apostrophe);
        else
            return false;
        emitUpTo(end);
        return true;
    }

    /// Takes in the rest of an address, the stops of "U.S.", or the stop of an abbreviation.
    std::uint32_t endOfDottedWord(std::uint32_t end) const
    {
        const std::string_view rest = m_text.substr(end);
        if (rest.starts_with("://") || (rest.starts_with('@') && is(end + 1, CharacterClass::Letter)) ||
            (m_text.substr(m_at, 4) == "www." && is(end + 1, CharacterClass::Letter))) {
            const auto endsAddress = [](char byte) {
                return byte <= ' ' || byte > '~' ||
                       std::string_view("<>\"()[]").find(byte) != std::string_view::npos;
            };
            const std::string_view address(rest.begin(), std::ranges::find_if(rest, endsAddress));
            return end + std::uint32_t(address.find_last_not_of(".,;:!?'") + 1);
        }
        if (!rest.starts_with('.') || rest.starts_with(".."))
            return end;

        std::uint32_t last = end + 1;
        while (end - m_at <= 2 && is(last, CharacterClass::Letter) && at(last + 1).code == '.')
            last += 2;
        const bool isInitial = end - m_at == 1 && m_text[m_at] != 'I' && QChar::isUpper(at(m_at).code) &&
                               (m_tokens.empty() || !followsNumberOrDegree());
        return last > end + 1 || isInitial || (end - m_at <= 6 && isAbbreviation(lowerUpTo(end))) ? last
                                                                                                  : end;
    }

    /// As the unit does in "17 C." and "8 °C.", which is no initial.
    bool followsNumberOrDegree() const
    {
        const Character before = at(m_tokens.back().begin);
        return before.type == CharacterClass::Digit || before.code == U'°';
    }

    void takeNumber()
    {
        std::uint32_t end = m_at;
        for (Character next = at(end);; next = at(end)) {
            const bool joins = next.code == '.' || next.code == ',' || next.code == ':' || next.code == '/';
            if (next.type != CharacterClass::Digit && !(joins && is(end + 1, CharacterClass::Digit)))
                break;
            end += next.size;
        }
        const std::uint32_t after = endOfRun(end);
        const std::string_view letters = m_text.substr(end, after - end);
        const bool isOneWord = isOneOf(letters, {"s", "st", "nd", "rd", "th", "D"}) || letters.size() > 6 ||
                               letters.find_first_of("0123456789") != std::string_view::npos;
        emitUpTo(isOneWord ? after : end);
    }

    void takeSymbol(const Character &first)
    {
        std::uint32_t end = m_at + first.size;
        const auto endsSentence = [](char32_t code) { return code == '!' || code == '?'; };
        const bool repeats = first.code < 0x80 &&
                             std::string_view(".-*=_#$+~").find(char(first.code)) != std::string_view::npos;
        for (Character next = at(end);
             next.type == CharacterClass::Mark || (repeats && next.code == first.code) ||
             (endsSentence(first.code) && endsSentence(next.code));
             next = at(end))
            end += next.size;
        // The possessive after a number or an abbreviation.
        if ((first.code == '\'' || first.code == U'’') && at(end).code == 's' && endOfRun(end) == end + 1)
            ++end;
        emitUpTo(end);
    }

    std::string_view m_text;
    std::uint32_t m_at = 0;
    std::vector<TokenSpan> m_tokens;
};

} // namespace

std::vector<TokenSpan> tokenise(std::string_view text)
{
    return Tokeniser(text).run();
}

bool isAbbreviation(std::string_view word)
{
    static const std::unordered_set<std::string_view> known{
        "approx", "apr",  "aug",  "ave",    "bros", "ca",  "capt", "cf",  "co",  "col", "corp",
        "dec",    "dept", "dr",   "esq",    "etc",  "feb", "gen",  "gov", "hon", "inc", "jan",
        "jr",     "lt",   "ltd",  "messrs", "mr",   "mrs", "mt",   "nov", "oct", "pp",  "prof",
        "rev",    "sen",  "sept", "sgt",    "sr",   "st",  "viz",  "vol", "vs"};
    return known.contains(word);
}

} // namespace semascope
