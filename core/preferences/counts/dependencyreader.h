#pragma once

#include "corpus.h"
#include "grammar.h"

namespace semascope::preferences {

/// Finds the relations in a corpus's stored trees, without spelling out its sentences.
///
/// The subject of a passive is an object and its agent a subject; a past participle has the noun that it
/// modifies as its object; and each member of a list has the relation of the first.
class DependencyReader
{
public:
    struct Token
    {
        /// None for function words, and in a sentence that has not been parsed.
        std::optional<PartOfSpeech> part;
        bool isName = false;
    };

    /// Indices into the sentence.
    struct Arc
    {
        Relation relation = Relation::Object;
        std::uint32_t head = 0;
        std::uint32_t argument = 0;
    };

    explicit DependencyReader(Corpus &corpus) : m_corpus(corpus) {}

    /// Reads no tree.
    Token tokenAt(Position position);
    void read(const TextSpan &sentence);

    /// Of the sentence last read.
    const std::vector<Token> &tokens() const { return m_tokens; }
    const std::vector<Arc> &arcs() const { return m_arcs; }

private:
    enum class Link : std::uint8_t { Other, Object, Subject, Modifier, Clause, Compound, Adverb, Conjunct };

    Link linkAt(Position position);
    std::optional<std::uint32_t> headOf(std::uint32_t word);
    void addArc(Link link, std::uint32_t head, std::uint32_t word);

    Corpus &m_corpus;
    TextSpan m_sentence;
    std::vector<Token> m_tokens;
    std::vector<Arc> m_arcs;
    /// By the corpus's number for a tag or a label.
    std::vector<Token> m_tokenOfTag;
    std::vector<Link> m_linkOfLabel;
};

} // namespace semascope::preferences
