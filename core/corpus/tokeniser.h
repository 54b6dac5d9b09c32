#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace semascope {

/// A token's bytes in its text.
struct TokenSpan
{
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Cuts valid UTF-8 into words as the English treebanks of Universal Dependencies do. Only white space and
/// invisible characters fall between tokens. Scripts without spaces give a token to each character, so a word
/// in them is found as a phrase.
std::vector<TokenSpan> tokenise(std::string_view text);

} // namespace semascope
