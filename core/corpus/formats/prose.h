#pragma once

#include "corpusformat.h"

namespace semascope {

/// One paragraph to a line: if the text was wrapped at a fixed width, the lines of each paragraph are joined.
/// Text with a sentence, verse or list item on each line stays as it is.
std::string joinHardWraps(std::string text);

/// Without marks such as "[12]" and "[citation needed]", if the text plainly uses them for footnotes.
std::string withoutFootnoteMarks(std::string text);

/// With LF line ends and, unless the user wants it verbatim, its hard wraps joined.
std::string asParagraphs(std::string text, const ReadContext &context);

/// Whether a cell or field reads like running text rather than a term, a name or a row of numbers.
bool isProse(std::string_view text);

/// What a column or field with the text, or the title, tends to be called; the likeliest first.
const std::vector<std::string> &textFieldNames();
const std::vector<std::string> &titleFieldNames();

} // namespace semascope
