#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semascope {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

bool isValidUtf8(std::string_view bytes);
std::size_t countCodePoints(std::string_view utf8);

/// The form under which text is compared when searching: case, composition, invisible characters and the
/// shape of the apostrophe make no difference.
std::string foldedKey(std::string_view utf8);

std::string toLower(std::string_view utf8);
bool hasLetter(std::string_view utf8);
bool hasLetterOrDigit(std::string_view utf8);

/// Without ASCII white space at either end. Other spaces can be part of a token.
std::string_view trimmed(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs between ASCII spaces and tabs.
std::vector<std::string_view> splitAtBlanks(std::string_view text);

/// The finite number that is the whole of \a text, whatever the user's locale.
std::optional<double> parseNumber(std::string_view text);
std::optional<qint64> parseInteger(std::string_view text);

/// Lets an unordered container of std::string be searched by std::string_view; pair it with std::equal_to<>.
struct StringHash
{
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

} // namespace semascope
