#include "parsedsentence.h"

#include "parserstore.h"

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

void completeAnnotation(Corpus &corpus, std::span<Sentence> sentences)
{
    std::vector<Sentence *> places;
    std::vector<Sentence> lacking;
    for (Sentence &sentence : sentences) {
        if (lacksAnnotation(sentence)) {
            places.push_back(&sentence);
            lacking.push_back(std::move(sentence));
        }
    }
    if (lacking.empty())
        return;
    annotatorOf(corpus.workspace(), corpus.workspace().resource(corpus.id()))->annotate(lacking);
    for (std::size_t index = 0; index < places.size(); ++index)
        *places[index] = std::move(lacking[index]);
}

Sentence parsedSentenceAt(Corpus &corpus, Position position)
{
    Sentence sentence = corpus.sentenceAt(position);
    completeAnnotation(corpus, {&sentence, 1});
    return sentence;
}

} // namespace semascope
