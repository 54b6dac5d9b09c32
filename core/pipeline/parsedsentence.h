#pragma once

#include "corpus.h"

namespace semascope {

class Annotator;

/// The parser that a corpus was added with.
std::shared_ptr<const Annotator> annotatorOf(Workspace &workspace, const Resource &corpus);

/// Whether the parser has anything to add to what the sentence has.
bool lacksAnnotation(const Sentence &sentence);

/// The sentence at a position, parsed on the spot if the second pass has not reached it.
Sentence parsedSentenceAt(Corpus &corpus, Position position);

} // namespace semascope
