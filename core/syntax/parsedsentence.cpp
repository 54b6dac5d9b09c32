#include "parsedsentence.h"

#include "parserstore.h"

namespace semascope {
namespace {

bool lacksAnnotation(const Sentence &sentence)
{
    const auto noWordHas = [&sentence](std::string Word::*tag) {
        return std::ranges::all_of(sentence.words, [tag](const Word &word) { return (word.*tag).empty(); });
    };
    return !sentence.isParsed() || noWordHas(&Word::lemma) || noWordHas(&Word::upos);
}

} // namespace

std::shared_ptr<const Annotator> annotatorOf(Workspace &workspace, const Resource &corpus)
{
    return loadAnnotator(workspace, corpus.settings["options"].toObject().value(ParserOption).toString());
}

bool annotateLacking(std::vector<Sentence *> sentences,
                     const std::function<void(std::span<Sentence>)> &annotate)
{
    std::erase_if(sentences, [](const Sentence *sentence) { return !lacksAnnotation(*sentence); });
    if (sentences.empty())
        return false;
    std::vector<Sentence> lacking;
    lacking.reserve(sentences.size());
    for (Sentence *sentence : sentences)
        lacking.push_back(std::move(*sentence));
    annotate(lacking);
    for (std::size_t index = 0; index < sentences.size(); ++index)
        *sentences[index] = std::move(lacking[index]);
    return true;
}

void completeAnnotation(Corpus &corpus, std::span<Sentence> sentences)
{
    std::vector<Sentence *> all;
    for (Sentence &sentence : sentences)
        all.push_back(&sentence);
    annotateLacking(std::move(all), [&corpus](std::span<Sentence> lacking) {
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
