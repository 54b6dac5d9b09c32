#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace semascope {

/// A syntactic word. All text is UTF-8; an empty tag is one that is not known yet.
struct Word
{
    static constexpr int Root = -1;
    static constexpr int Unattached = -2;

    std::string form;
    /// Byte range in the sentence's text. The words of a contraction such as German "im" share one range.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string lemma;
    std::string upos;
    std::string xpos;
    std::string features;

    /// Index of the governing word in the sentence, from 0.
    int head = Unattached;
    std::string relation;

    /// What the parser's first level proposed before the second level revised it.
    int firstLevelHead = Unattached;
    std::string firstLevelRelation;
};

struct Sentence
{
    /// Longer sentences are split.
    static constexpr std::size_t MaxWords = 1000;

    std::string text;
    std::vector<Word> words;
    /// The id that the user's file gave the sentence, if any.
    std::string id;

    bool isParsed() const { return !words.empty() && words.front().head != Word::Unattached; }

    /// The text from word \a first up to, and without, word \a last.
    std::string_view textOf(std::size_t first, std::size_t last) const
    {
        return std::string_view(text).substr(words[first].begin, words[last - 1].end - words[first].begin);
    }
};

} // namespace semascope
