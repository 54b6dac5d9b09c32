#pragma once

#include <string_view>

namespace semascope::presupposition {

/// Stands for what lies beyond the sentence.
constexpr char EdgeShape = ' ';

/// All that a token shows of case and punctuation, as an ASCII character: 'a', 'A' or '0' for a word, and
/// otherwise its mark.
char tokenShape(std::string_view form);

} // namespace semascope::presupposition
