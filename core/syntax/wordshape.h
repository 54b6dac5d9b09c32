#pragma once

#include <string>
#include <string_view>

namespace semascope::syntax {

/// The spelling under which the models know a word: without case, with 0 for any digit, and with the plain
/// quotes and dashes that treebanks of typed text have.
std::string modelSpelling(std::string_view form);

/// The kinds of character in a word, no kind more than twice in a row: "Xxx" for "Lion", "00.0" for "120.5".
std::string wordShape(std::string_view form);

/// The last or first \a count code points; empty unless the word is longer than that.
std::string_view properSuffix(std::string_view word, std::size_t count);
std::string_view properPrefix(std::string_view word, std::size_t count);

inline bool continuesCodePoint(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace semascope::syntax
