#include "tokeniser.h"

#include "oneof.h"
#include "tokenrules.h"
#include "unicode.h"
#include "unspacedscript.h"

#include <QChar>

#include <algorithm>
#include <array>
#include <bit>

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
    return isUnspacedScript(QChar::script(code)) ? CharacterClass::Ideograph : CharacterClass::Letter;
}

bool isAmongAscii(char32_t code, std::string_view ascii)
{
    return code < 0x80 && ascii.find(char(code)) != std::string_view::npos;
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
    Q_ALWAYS_INLINE Character at(std::uint32_t position) const
    {
        if (position >= m_text.size())
            return {};
        const auto lead = std::uint8_t(m_text[position]);
        return lead < 0x80 ? Character{lead, 1, AsciiClasses[lead]} : multibyteAt(position);
    }

    Q_NEVER_INLINE Character multibyteAt(std::uint32_t position) const
    {
        const auto lead = std::uint8_t(m_text[position]);
        const auto size =
            std::uint32_t(std::min<std::size_t>(std::countl_one(lead), m_text.size() - position));
        char32_t code = lead & (0x7F >> size);
        for (std::uint32_t index = 1; index < size; ++index)
            code = code << 6 | (m_text[position + index] & 0x3F);
        return {code, size, classify(code)};
    }

    bool is(std::uint32_t position, CharacterClass type) const { return at(position).type == type; }
    bool isAlphanumeric(std::uint32_t position) const
    {
        return is(position, CharacterClass::Letter) || is(position, CharacterClass::Digit);
    }
    std::string_view upTo(std::uint32_t end) const { return m_text.substr(m_at, end - m_at); }

    /// Whether the text here is \a pattern, in which 0 is any digit, and no more of the same word.
    bool matches(std::string_view pattern) const
    {
        const auto fits = [](char byte, char wanted) {
            return wanted == '0' ? byte >= '0' && byte <= '9' : byte == wanted;
        };
        return std::ranges::equal(m_text.substr(m_at, pattern.size()), pattern, fits) &&
               !isAlphanumeric(m_at + std::uint32_t(pattern.size()));
    }

    bool takeAnyOf(std::initializer_list<std::string_view> patterns)
    {
        const auto *found =
            std::ranges::find_if(patterns, [&](std::string_view each) { return matches(each); });
        if (found != patterns.end())
            emitUpTo(m_at + std::uint32_t(found->size()));
        return found != patterns.end();
    }

    void emitUpTo(std::uint32_t end)
    {
        m_tokens.push_back({m_at, end});
        m_at = end;
    }

    std::uint32_t endOfRun(std::uint32_t position) const
    {
        while (position < m_text.size() && std::uint8_t((m_text[position] | 0x20) - 'a') < 26)
            ++position;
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
            } else if (const std::uint32_t address = endOfAddress(end); address > end) {
                end = address;
                break;
            } else if (joinsWords(end)) {
                end = endOfRun(end + 1);
            } else if (next.code == '/' && takeAnyOf({"b/c", "w/o", "n/a", "N/A"})) {
                return;
            } else {
                end = next.code == '.' ? endOfAbbreviation(end) : end;
                break;
            }
        }
        if (const std::size_t boundary = tokenrules::fusedWordBoundary(upTo(end)))
            emitUpTo(m_at + std::uint32_t(boundary));
        emitUpTo(end);
    }

    /// As in "non-native", "AT&T" and "file_name".
    bool joinsWords(std::uint32_t symbol) const
    {
        switch (m_text[symbol]) {
        case '-':
            return is(symbol + 1, CharacterClass::Letter) && tokenrules::isBoundPrefix(upTo(symbol));
        case '&':
            return symbol - m_at <= 2 && is(symbol + 1, CharacterClass::Letter) &&
                   endOfRun(symbol + 1) <= symbol + 3;
        case '_':
            return isAlphanumeric(symbol + 1);
        default:
            return false;
        }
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

    /// Of a link, a mail address, or the name of a host or a file. \a end if the word is none of these.
    std::uint32_t endOfAddress(std::uint32_t end) const
    {
        const std::string_view rest = m_text.substr(end);
        if (rest.starts_with("://") || (upTo(end + 1) == "www." && is(end + 1, CharacterClass::Letter))) {
            const auto endsLink = [](char byte) {
                return byte <= ' ' || byte > '~' || isAmongAscii(byte, "<>\"()[]");
            };
            const std::string_view link(rest.begin(), std::ranges::find_if(rest, endsLink));
            return end + std::uint32_t(link.find_last_not_of(".,;:!?'") + 1);
        }
        // The bound keeps a long chain of hyphenated words from being read again at every link.
        constexpr std::uint32_t LongestName = 100;
        std::uint32_t address = end;
        bool isMail = false;
        for (std::uint32_t symbol = end;
             symbol - end < LongestName && isAmongAscii(at(symbol).code, ".-_@");) {
            // Mail archives hide part of a name behind dots.
            const std::uint32_t part = symbol + (m_text.substr(symbol, 4) == "...@" ? 4 : 1);
            if (!isAlphanumeric(part))
                break;
            symbol = endOfRun(part);
            isMail = isMail || m_text[part - 1] == '@';
            if (isMail ||
                (m_text[part - 1] == '.' && tokenrules::isAddressEnding(m_text.substr(part, symbol - part))))
                address = symbol;
        }
        return address;
    }

    /// Takes in the stops of "U.S." and "Ph.D.", or the stop of an abbreviation.
    std::uint32_t endOfAbbreviation(std::uint32_t stop) const
    {
        std::uint32_t end = stop;
        while (stop - m_at <= 2 && at(end).code == '.' && is(end + 1, CharacterClass::Letter) &&
               endOfRun(end + 1) == end + 2)
            end += 2;
        if (at(end).code != '.' || m_text.substr(end, 3) == "...")
            return end;
        if (end > stop)
            return end + 1;
        const Character first = at(m_at);
        const bool isOneLetter = stop - m_at == first.size;
        if (isOneLetter && QChar::isUpper(first.code) && !m_tokens.empty() && followsNumberOrDegree())
            return stop;
        const bool isForeignInitial = isOneLetter && first.size > 1 && QChar::isUpper(first.code);
        return isForeignInitial || tokenrules::takesFullStop(upTo(stop), m_text.substr(stop + 1)) ? stop + 1
                                                                                                  : stop;
    }

    /// As the unit does in "17 C." and "8 °C.", which is no initial.
    bool followsNumberOrDegree() const
    {
        const Character before = at(m_tokens.back().begin);
        return before.type == CharacterClass::Digit || before.code == U'°';
    }

    void takeNumber()
    {
        if (takeAnyOf({"000-000-0000", "000/000-0000"}))
            return;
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
        const bool standsApart = m_tokens.empty() || m_tokens.back().end < m_at ||
                                 isAmongAscii(std::uint8_t(m_text[m_at - 1]), ".!?");
        if (isAmongAscii(first.code, ":;=^") && standsApart &&
            takeAnyOf({":)", ":(", ";)", "=)", ":-)", ":-(", ";-)", ":D", ":P", "^_^"}))
            return;

        std::uint32_t end = m_at + first.size;
        const auto continues = [&](const Character &next) {
            if (isAmongAscii(first.code, "!?"))
                return isAmongAscii(next.code, "!?") || (next.code == '.' && at(end + 1).code != '.');
            if (first.code == '.' && end == m_at + 1 && isAmongAscii(next.code, "!?"))
                return true;
            return next.code == first.code && isAmongAscii(first.code, ".-*=_#$+~<>`");
        };
        for (Character next = at(end); next.type == CharacterClass::Mark || continues(next); next = at(end))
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

// The folder is compiled as one unit, which uses up what GCC is willing to inline.
[[gnu::flatten]] std::vector<TokenSpan> tokenise(std::string_view text)
{
    return Tokeniser(text).run();
}

} // namespace semascope
