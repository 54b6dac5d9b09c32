#include "pairtokens.h"

#include "unicode.h"
#include "unspacedscript.h"

#include <QList>

#include <algorithm>

namespace semascope::translation {
namespace {

/// Script_Common unless the token is one letter with any marks.
QChar::Script scriptOfCharacter(std::string_view token)
{
    constexpr std::size_t ShortestBytes = 3;
    if (token.size() < ShortestBytes || std::uint8_t(token.front()) < 0xE0)
        return QChar::Script_Common;
    // Unicode gives the mark of a long vowel no script, and Japanese uses it in katakana.
    if (token == "ー")
        return QChar::Script_Katakana;
    const QList<uint> codes = toQString(token).toUcs4();
    const bool isOne = !codes.isEmpty() && std::all_of(codes.begin() + 1, codes.end(),
                                                       [](uint code) { return QChar::isMark(code); });
    return isOne ? QChar::script(codes.first()) : QChar::Script_Common;
}

/// Where the second word begins in "l'homme", "qu'il" or "dell'anno"; 0 in "n't" and "o'clock".
std::size_t elisionEnd(std::string_view token)
{
    static const std::vector<std::string_view> elided{
        "c",    "d",    "j",    "l",    "m",     "n",     "s",     "t",      "qu",     "un",    "all",
        "dall", "dell", "nell", "sull", "quell", "quest", "jusqu", "lorsqu", "puisqu", "quelqu"};
    for (const std::string_view apostrophe : {"'", "’"}) {
        const std::size_t at = token.find(apostrophe);
        if (at != std::string_view::npos && at + apostrophe.size() < token.size() &&
            toLower(token.substr(at + apostrophe.size())) != "t" &&
            std::ranges::find(elided, toLower(token.substr(0, at))) != elided.end())
            return at + apostrophe.size();
    }
    return 0;
}

} // namespace

bool isUnspacedCharacter(std::string_view token)
{
    return isUnspacedScript(scriptOfCharacter(token));
}

std::vector<TokenSpan> tokensAtSpaces(std::string_view text)
{
    std::vector<TokenSpan> tokens;
    for (const std::string_view run : splitAtBlanks(text)) {
        const auto begin = std::uint32_t(run.data() - text.data());
        tokens.push_back({begin, begin + std::uint32_t(run.size())});
    }
    return tokens;
}

std::vector<TokenSpan> tokeniseForAlignment(std::string_view text)
{
    std::vector<TokenSpan> tokens;
    bool followsKatakana = false;
    for (const TokenSpan &token : tokenise(text)) {
        const bool isKatakana = scriptOfCharacter(token.in(text)) == QChar::Script_Katakana;
        if (isKatakana && followsKatakana && tokens.back().end == token.begin) {
            tokens.back().end = token.end;
        } else if (const auto first = std::uint32_t(elisionEnd(token.in(text)))) {
            tokens.push_back({token.begin, token.begin + first});
            tokens.push_back({token.begin + first, token.end});
        } else {
            tokens.push_back(token);
        }
        followsKatakana = isKatakana;
    }
    return tokens;
}

void SegmentationSurvey::add(std::string_view text)
{
    std::optional<std::uint32_t> previousEnd;
    for (const TokenSpan &token : tokenise(text)) {
        const bool isUnspaced = isUnspacedCharacter(token.in(text));
        if (isUnspaced && previousEnd)
            ++(*previousEnd == token.begin ? m_joined : m_spaced);
        previousEnd = isUnspaced ? std::optional(token.end) : std::nullopt;
    }
}

} // namespace semascope::translation
