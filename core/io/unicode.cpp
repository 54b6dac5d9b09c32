#include "unicode.h"

#include <fast_float/fast_float.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace semascope {
namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Whole vocabularies are asked, and most of their words need no decoding.
template <typename Test>
bool hasCharacter(std::string_view utf8, Test test)
{
    return isAscii(utf8) ? std::ranges::any_of(utf8, test)
                         : std::ranges::any_of(toQString(utf8).toUcs4(), test);
}

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    for (char &letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return lower;
}

/// Putting a run of accents in order takes quadratic time, so long texts are normalised a stretch at a time.
/// One ends before an ASCII character, with which nothing earlier combines, or else between any two.
std::size_t firstStretchSize(std::string_view utf8)
{
    constexpr std::size_t Longest = 1024;
    if (utf8.size() <= Longest)
        return utf8.size();
    for (const unsigned lowestRefused : {0x80U, 0x100U}) {
        for (std::size_t at = Longest; at > Longest / 2; --at) {
            if (const auto byte = std::uint8_t(utf8[at]); byte < lowestRefused && (byte & 0xC0) != 0x80)
                return at;
        }
    }
    return Longest;
}

} // namespace

bool isValidUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes.data(), qsizetype(bytes.size())).isValidUtf8();
}

std::size_t countCodePoints(std::string_view utf8)
{
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

std::string foldedKey(std::string_view utf8)
{
    if (isAscii(utf8))
        return lowerAscii(utf8);

    UErrorCode status = U_ZERO_ERROR;
    std::string key;
    icu::StringByteSink<std::string> sink(&key);
    const icu::Normalizer2 *folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
    while (!utf8.empty()) {
        const std::size_t size = firstStretchSize(utf8);
        folder->normalizeUTF8(0, icu::StringPiece(utf8.data(), int(size)), sink, nullptr, status);
        utf8.remove_prefix(size);
    }

    constexpr std::string_view CurlyApostrophe = "\u2019";
    if (key.find(CurlyApostrophe) != std::string::npos)
        key = QByteArray::fromStdString(key).replace(CurlyApostrophe.data(), "'").toStdString();
    return key;
}

std::string toLower(std::string_view utf8)
{
    return isAscii(utf8) ? lowerAscii(utf8) : toQString(utf8).toLower().toStdString();
}

bool hasLetter(std::string_view utf8)
{
    return hasCharacter(utf8, [](char32_t code) { return QChar::isLetter(code); });
}

bool hasLetterOrDigit(std::string_view utf8)
{
    return hasCharacter(utf8, [](char32_t code) { return QChar::isLetterOrNumber(code); });
}

std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> splitAtBlanks(std::string_view text)
{
    std::vector<std::string_view> runs;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(runs.back().size())))
        runs.push_back(text.substr(0, text.find_first_of(" \t")));
    return runs;
}

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const char *end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<qint64> parseInteger(std::string_view text)
{
    qint64 value = 0;
    const char *end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end)
        return std::nullopt;
    return value;
}

} // namespace semascope
