#pragma once

#include "lexicon.h"
#include "sentence.h"
#include "tokeniser.h"

#include <span>

namespace semascope::translation {

/// The most words on one side of a pair.
constexpr std::size_t MaxPairWords = 400;
/// The most words on one side of a corpus.
constexpr std::size_t MaxSideWords = 50'000'000;

/// Joins two words of a sentence pair, which are counted from 0.
struct Link
{
    std::uint16_t source = 0;
    std::uint16_t target = 0;
    /// Gold sets tell sure links from merely possible ones. Only the sure ones give rules and word pairs.
    bool isSure = true;

    auto operator<=>(const Link &) const = default;
};

/// In rising order.
using Links = std::vector<Link>;
/// Positions in a sentence, in rising order.
using WordPositions = std::vector<std::uint16_t>;

/// As aligners write them: "0-0 1-2 2p1".
std::string linksText(const Links &links);
/// From \a begin up to, and without, \a end.
WordPositions positionsBetween(std::size_t begin, std::size_t end);

/// The sentences of one language.
class ParallelSide
{
public:
    void add(std::string_view text, std::span<const TokenSpan> tokens);

    std::uint32_t size() const { return m_texts.size(); }
    std::size_t tokenCount() const { return m_tokens.size(); }
    const StringList &texts() const { return m_texts; }
    std::string_view text(std::uint32_t pair) const { return m_texts[pair]; }
    /// The number of the sentence's first token among all of this side.
    std::size_t firstToken(std::uint32_t pair) const { return m_starts[pair]; }
    std::size_t length(std::uint32_t pair) const { return m_starts[pair + 1] - m_starts[pair]; }
    std::span<const TokenSpan> tokens(std::uint32_t pair) const
    {
        return std::span(m_tokens).subspan(m_starts[pair], length(pair));
    }
    std::string_view form(std::uint32_t pair, std::size_t position) const
    {
        return tokens(pair)[position].in(text(pair));
    }

    /// The tokens as numbers in the vocabulary, which holds their foldedKey().
    std::span<const std::uint32_t> words(std::uint32_t pair) const
    {
        return std::span(m_words).subspan(m_starts[pair], length(pair));
    }
    const Lexicon &vocabulary() const { return m_vocabulary; }
    /// The word as it was first written, in lower case.
    std::string_view spelling(std::uint32_t word) const { return m_spellings[word]; }

    /// Whether the token and the one before it stand side by side in a script without spaces, so that they
    /// may be parts of one word.
    bool continuesWord(std::uint32_t pair, std::size_t position) const;
    /// The spellings of the words at these positions, with an ellipsis for each gap.
    std::string phrase(std::uint32_t pair, const WordPositions &positions) const;

private:
    StringList m_texts;
    std::vector<std::size_t> m_starts{0};
    std::vector<TokenSpan> m_tokens;
    std::vector<std::uint32_t> m_words;
    Lexicon m_vocabulary;
    StringList m_spellings;
    std::vector<bool> m_isUnspaced;
};

/// The analysis that a treebank gave a source word. The names are numbers in ParallelCorpus::syntaxNames.
struct GivenSyntax
{
    std::uint32_t upos = 0;
    std::uint32_t relation = 0;
    std::int32_t head = Word::Unattached;
};

/// Sentences, their translations, and the links between their words.
struct ParallelCorpus
{
    ParallelSide source;
    ParallelSide target;
    /// By pair.
    std::vector<Links> links;
    /// Whether the links came with the corpus, and not from the aligner.
    bool hasGivenLinks = false;
    /// By source token; empty unless every source sentence came with its tree.
    std::vector<GivenSyntax> syntax;
    Lexicon syntaxNames;

    std::uint32_t size() const { return source.size(); }
    bool hasTrees() const { return !syntax.empty(); }

    /// With forms alone.
    Sentence sourceSentence(std::uint32_t pair) const;
    Sentence givenTree(std::uint32_t pair) const;
};

/// The words on the other side to which sure links lead from these.
WordPositions linkedTargets(const Links &links, const WordPositions &sources);
WordPositions linkedSources(const Links &links, const WordPositions &targets);

} // namespace semascope::translation
