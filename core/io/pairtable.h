#pragma once

#include "input.h"
#include "skippedrows.h"

#include <vector>

namespace semascope {

struct WordPair
{
    std::string first;
    std::string second;

    bool operator==(const WordPair &) const = default;
};

/// A table of two columns, or of two words a line, in order and with repeats. The first row is data unless it
/// plainly is a header; under a header, further columns are ignored.
std::vector<WordPair> readPairs(Input &input, SkippedRows &skipped);

/// Whether the two cells are what people write above a table of pairs, such as "source" and "target".
bool isPairHeader(std::string_view first, std::string_view second);

} // namespace semascope
