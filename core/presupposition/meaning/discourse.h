#pragma once

#include "clauses.h"
#include "corpus.h"

namespace semascope {
class Progress;
}

namespace semascope::presupposition {

/// A stretch of Discourse::text, in UTF-16 units.
struct CharacterRange
{
    int begin = 0;
    int end = 0;

    bool isEmpty() const { return end <= begin; }
    bool operator==(const CharacterRange &) const = default;
};

struct WordPlace
{
    int sentence = 0;
    int word = 0;

    auto operator<=>(const WordPlace &) const = default;
};

/// Running text with its parsed sentences, from a corpus or as the user typed it.
struct Discourse
{
    /// How many sentences before a trigger are read for its antecedent.
    static constexpr int Reach = 12;
    /// In UTF-16 units; a longer text is refused.
    static constexpr int MaxTypedLength = 100'000;

    QString text;
    std::vector<Sentence> sentences;
    /// Where each sentence begins in the text.
    std::vector<int> offsets;
    /// 0 and empty for typed text.
    ResourceId corpus = 0;
    std::vector<Position> positions;

    /// The sentence that holds \a position, last, and up to Reach before it from the same document.
    static Discourse upTo(Corpus &corpus, Position position);
    /// Parsed as English. Lines are paragraphs.
    static Discourse typed(const QString &text, Progress &progress);

    const Word &word(WordPlace place) const { return sentences[place.sentence].words[place.word]; }
    CharacterRange rangeOf(int sentence, WordRange words) const;
    CharacterRange rangeOf(WordPlace place) const
    {
        return rangeOf(place.sentence, {place.word, place.word + 1});
    }
    /// The first word that ends after this offset in the text.
    std::optional<WordPlace> wordAt(int offset) const;
    /// Case does not matter.
    std::optional<WordPlace> findLast(const QString &form) const;

    /// These two are for text from a corpus.
    std::optional<WordPlace> placeOf(Position position) const;
    TextSpan spanOf(int sentence, WordRange words) const;
};

} // namespace semascope::presupposition
