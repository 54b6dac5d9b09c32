#include "triggerexample.h"

#include <algorithm>
#include <utility>

namespace semascope::presupposition {

std::size_t Example::sentenceStart() const
{
    std::size_t start = governor;
    while (start > 0 && !tokens[start].startsSentence)
        --start;
    return start;
}

std::string Example::text(std::size_t first, std::size_t last) const
{
    std::string text;
    for (std::size_t i = first; i < last; ++i) {
        text += tokens[i].form;
        if (tokens[i].hasSpaceAfter && i + 1 < last)
            text += ' ';
    }
    return text;
}

Example Example::without(std::size_t first, std::size_t last) const
{
    Example rest;
    std::vector<int> newIndex(tokens.size(), Word::Unattached);
    bool startsSentence = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        startsSentence = startsSentence || tokens[i].startsSentence;
        if (i >= first && i < last && i != governor)
            continue;
        newIndex[i] = int(rest.tokens.size());
        rest.tokens.push_back(tokens[i]);
        rest.tokens.back().startsSentence = std::exchange(startsSentence, false);
    }
    for (ExampleToken &token : rest.tokens) {
        if (token.head >= 0)
            token.head = newIndex[std::size_t(token.head)];
    }
    rest.governor = std::size_t(newIndex[governor]);
    return rest;
}

Example makeExample(std::span<const Sentence> sentences, std::size_t governor)
{
    std::size_t wordsBefore = governor;
    for (const Sentence &sentence : sentences.first(sentences.size() - 1))
        wordsBefore += sentence.words.size();
    const std::size_t first = wordsBefore - std::min(wordsBefore, ContextTokens);

    Example example{.governor = wordsBefore - first};
    example.tokens.reserve(example.governor + sentences.back().words.size() - governor);
    std::size_t start = 0;
    for (const Sentence &sentence : sentences) {
        const std::vector<Word> &words = sentence.words;
        for (std::size_t i = first - std::min(first, start); i < words.size(); ++i) {
            const Word &word = words[i];
            int head = word.head;
            if (head >= 0)
                head = start + std::size_t(head) < first ? Word::Unattached
                                                         : int(start + std::size_t(head) - first);
            const bool hasSpace = i + 1 == words.size() || words[i + 1].begin != word.end;
            example.tokens.push_back({word.form, word.lemma, word.upos, word.xpos, word.relation, head,
                                      i == 0, hasSpace, Position(start + i)});
        }
        start += words.size();
    }
    return example;
}

} // namespace semascope::presupposition
