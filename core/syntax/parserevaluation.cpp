#include "parserevaluation.h"

#include "baserelation.h"
#include "sentencesplitter.h"
#include "tokeniser.h"

#include <map>
#include <numeric>
#include <set>

namespace semascope::syntax {
namespace {

/// Bytes of text before a word and up to its end, without white space; and which word of a contraction it is.
using TextPlace = std::array<std::size_t, 3>;
constexpr TextPlace RootPlace{};

struct PlacedWord
{
    const Word *word;
    TextPlace head;
};

struct PlacedText
{
    std::map<TextPlace, PlacedWord> words;
    std::set<std::pair<std::size_t, std::size_t>> sentences;
};

/// For each offset in \a text, how many bytes before it belong to tokens.
std::vector<std::size_t> visibleBytesBefore(std::string_view text)
{
    std::vector<std::size_t> counts(text.size() + 1);
    for (const TokenSpan token : tokenise(text))
        std::fill(counts.begin() + token.begin + 1, counts.begin() + token.end + 1, 1);
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return counts;
}

PlacedText placeWords(std::span<const Sentence> sentences)
{
    PlacedText placed;
    std::size_t origin = 0;
    for (const Sentence &sentence : sentences) {
        const std::vector<std::size_t> before = visibleBytesBefore(sentence.text);
        std::vector<TextPlace> places;
        for (const Word &word : sentence.words) {
            TextPlace place{origin + before[word.begin], origin + before[word.end], 1};
            if (!places.empty() && places.back()[0] == place[0])
                place[2] += places.back()[2];
            places.push_back(place);
        }
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Word &word = sentence.words[i];
            placed.words.insert({places[i], {&word, word.head < 0 ? RootPlace : places[word.head]}});
        }
        placed.sentences.emplace(origin, origin + before.back());
        origin += before.back();
    }
    return placed;
}

std::string rawText(const Treebank &treebank)
{
    std::string text;
    for (std::size_t i = 0; i < treebank.sentences.size(); ++i) {
        text += std::ranges::binary_search(treebank.paragraphStarts, i) ? '\n' : ' ';
        text += treebank.sentences[i].text;
    }
    return text;
}

} // namespace

ParserScores compareAnnotation(std::span<const Sentence> gold, std::span<const Sentence> predicted)
{
    const PlacedText expected = placeWords(gold);
    const PlacedText found = placeWords(predicted);
    ParserScores scores;
    for (const auto &[place, right] : expected.words) {
        const auto match = found.words.find(place);
        if (match == found.words.end())
            continue;
        const Word &word = *match->second.word;
        const bool sameHead = match->second.head == right.head;
        scores.words += 1;
        scores.upos += word.upos == right.word->upos;
        scores.xpos += word.xpos == right.word->xpos;
        scores.lemmas += right.word->lemma.empty() || word.lemma == right.word->lemma;
        scores.uas += sameHead;
        scores.las += sameHead && baseRelation(word.relation) == baseRelation(right.word->relation);
    }
    for (const auto &sentence : expected.sentences)
        scores.sentences += found.sentences.contains(sentence);

    const auto toF1 = [](double &matches, std::size_t both) {
        matches *= both > 0 ? 200.0 / double(both) : 0;
    };
    for (double *score :
         {&scores.words, &scores.upos, &scores.xpos, &scores.lemmas, &scores.uas, &scores.las})
        toF1(*score, expected.words.size() + found.words.size());
    toF1(scores.sentences, expected.sentences.size() + found.sentences.size());
    return scores;
}

ParserScores evaluateParser(const Annotator &annotator, const Treebank &gold, Tokens tokens,
                            Annotator::Level level)
{
    std::vector<Sentence> predicted;
    if (tokens == Tokens::Gold) {
        for (const Sentence &sentence : gold.sentences)
            std::ranges::move(bareParts(sentence), std::back_inserter(predicted));
    } else {
        predicted = splitIntoSentences(rawText(gold));
    }
    annotator.annotate(predicted, level);
    return compareAnnotation(gold.sentences, predicted);
}

} // namespace semascope::syntax
