#include "parsedsentence.h"

#include "parserstore.h"
#include "secondpass.h"

namespace semascope {

std::shared_ptr<const Annotator> annotatorOf(Workspace &workspace, const Resource &corpus)
{
    return loadAnnotator(workspace, corpus.settings["options"].toObject().value(ParserOption).toString());
}

bool lacksAnnotation(const Sentence &sentence)
{
    const auto noWordHas = [&sentence](std::string Word::*tag) {
        return std::ranges::all_of(sentence.words, [tag](const Word &word) { return (word.*tag).empty(); });
    };
    return !sentence.isParsed() || noWordHas(&Word::lemma) || noWordHas(&Word::upos);
}

Sentence parsedSentenceAt(Corpus &corpus, Position position)
{
    Sentence sentence = corpus.sentenceAt(position);
    if (lacksAnnotation(sentence))
        annotatorOf(corpus.workspace(), corpus.workspace().resource(corpus.id()))->annotate({&sentence, 1});
    return sentence;
}

} // namespace semascope
