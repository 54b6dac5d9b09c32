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

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    for (char &letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return lower;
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
    icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(
        0, icu::StringPiece(utf8.data(), int(utf8.size())), sink, nullptr, status);

    constexpr std::string_view CurlyApostrophe = "\u2019";
    for (auto at = key.find(CurlyApostrophe); at != std::string::npos; at = key.find(CurlyApostrophe, at))
        key.replace(at, CurlyApostrophe.size(), "'");
    return key;
}

std::string toLower(std::string_view utf8)
{
    return isAscii(utf8) ? lowerAscii(utf8) : toQString(utf8).toLower().toStdString();
}

bool hasLetterOrDigit(std::string_view utf8)
{
    return std::ranges::any_of(toQString(utf8).toUcs4(),
                               [](char32_t code) { return QChar::isLetterOrNumber(code); });
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view Blanks = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(Blanks), text.size()));
    return text.substr(0, text.find_last_not_of(Blanks) + 1);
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
