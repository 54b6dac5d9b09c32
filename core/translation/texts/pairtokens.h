#pragma once

#include "tokeniser.h"

namespace semascope::translation {

/// Whether the token is one letter of a script that is written without spaces.
bool isUnspacedCharacter(std::string_view token);

/// The runs between spaces, for text that is tokenised already.
std::vector<TokenSpan> tokensAtSpaces(std::string_view text);

/// As tokenise(), but for more languages: an elided word such as "l'" stands by itself, and a run of katakana
/// is one word.
std::vector<TokenSpan> tokeniseForAlignment(std::string_view text);

/// Tells from its sentences whether Chinese, Japanese or Thai has been cut into words by spaces.
class SegmentationSurvey
{
public:
    void add(std::string_view text);
    bool isSegmented() const { return m_spaced * 3 > m_joined; }

private:
    std::size_t m_spaced = 0;
    std::size_t m_joined = 0;
};

} // namespace semascope::translation
