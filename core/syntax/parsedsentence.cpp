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

bool annotateLacking(std::span<Sentence> sentences, const std::vector<bool> &isWanted,
                     const std::function<void(std::span<Sentence>)> &annotate)
{
    std::vector<Sentence *> places;
    std::vector<Sentence> lacking;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        if (isWanted[index] && lacksAnnotation(sentences[index])) {
            places.push_back(&sentences[index]);
            lacking.push_back(std::move(sentences[index]));
        }
    }
    if (lacking.empty())
        return false;
    annotate(lacking);
    for (std::size_t index = 0; index < places.size(); ++index)
        *places[index] = std::move(lacking[index]);
    return true;
}

void completeAnnotation(Corpus &corpus, std::span<Sentence> sentences)
{
    annotateLacking(sentences, std::vector(sentences.size(), true), [&corpus](std::span<Sentence> lacking) {
        annotatorOf(corpus.workspace(), corpus.workspace().resource(corpus.id()))->annotate(lacking);
    });
}

Sentence parsedSentenceAt(Corpus &corpus, Position position)
{
    Sentence sentence = corpus.sentenceAt(position);
    completeAnnotation(corpus, {&sentence, 1});
    return sentence;
}

} // namespace semascope
