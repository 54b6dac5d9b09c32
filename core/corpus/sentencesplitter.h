#pragma once

#include "sentence.h"
#include "tokeniser.h"

#include <span>

namespace semascope {

/// For each sentence, the index after its last token. A line end always ends a sentence, and none is longer
/// than Sentence::MaxWords.
std::vector<std::uint32_t> findSentenceEnds(std::string_view text, std::span<const TokenSpan> tokens);

/// Tokenised sentences of a text whose lines are paragraphs.
std::vector<Sentence> splitIntoSentences(std::string_view text);

} // namespace semascope
