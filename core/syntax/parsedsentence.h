#pragma once

#include "corpus.h"

namespace semascope {

class Annotator;

/// The import option of a corpus that names a trained parser.
constexpr auto ParserOption = "parser";

/// The parser that a corpus was added with.
std::shared_ptr<const Annotator> annotatorOf(Workspace &workspace, const Resource &corpus);

/// Hands \a annotate those of \a sentences to which the parser has something to add, side by side. False if
/// there are none.
bool annotateLacking(std::vector<Sentence *> sentences,
                     const std::function<void(std::span<Sentence>)> &annotate);

/// Parses, without storing them, those of a corpus's sentences that the second pass has not reached.
void completeAnnotation(Corpus &corpus, std::span<Sentence> sentences);

/// The sentence at a position, parsed on the spot if the second pass has not reached it.
Sentence parsedSentenceAt(Corpus &corpus, Position position);

} // namespace semascope
