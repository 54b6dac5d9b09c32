#pragma once

#include "corpus.h"

namespace semascope {

class Annotator;

/// The import option of a corpus that names a trained parser.
constexpr auto ParserOption = "parser";

/// The parser that a corpus was added with.
std::shared_ptr<const Annotator> annotatorOf(Workspace &workspace, const Resource &corpus);

/// Whether the parser has anything to add to what the sentence has.
bool lacksAnnotation(const Sentence &sentence);

/// Hands \a annotate those of the wanted \a sentences that lack annotation, side by side. False if there are
/// none.
bool annotateLacking(std::span<Sentence> sentences, const std::vector<bool> &isWanted,
                     const std::function<void(std::span<Sentence>)> &annotate);

/// Parses, without storing them, those of a corpus's sentences that the second pass has not reached.
void completeAnnotation(Corpus &corpus, std::span<Sentence> sentences);

/// The sentence at a position, parsed on the spot if the second pass has not reached it.
Sentence parsedSentenceAt(Corpus &corpus, Position position);

} // namespace semascope
