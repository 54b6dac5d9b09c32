#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <string_view>

namespace semascope::taxonomy {

using TermId = std::uint32_t;
constexpr TermId NoTerm = ~TermId(0);

/// In lower case, with one space wherever blanks or an underscore stood between words.
std::string normalisedTerm(std::string_view text);
std::string normalisedTerm(const QString &text);

/// "turkey (bird)" gives "turkey".
std::string_view withoutSense(std::string_view term);

/// The phrase with one modifier fewer: "bird of prey" gives "bird", and "large wading bird" gives "wading
/// bird". Empty for a single word.
std::string_view shorterPhrase(std::string_view phrase);
/// Whether shortening \a phrase leads to \a head.
bool isHeadedBy(std::string_view phrase, std::string_view head);

/// "lion is a cat"
QString isASentence(std::string_view hyponym, std::string_view hypernym);

} // namespace semascope::taxonomy
