#include "parallelcorpus.h"

#include "pairtokens.h"
#include "unicode.h"

#include <algorithm>
#include <numeric>

namespace semascope::translation {
namespace {

WordPositions followLinks(const Links &links, const WordPositions &starts, std::uint16_t Link::*from,
                          std::uint16_t Link::*to)
{
    WordPositions ends;
    for (const Link &link : links) {
        if (link.isSure && std::ranges::binary_search(starts, link.*from))
            ends.push_back(link.*to);
    }
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
}

} // namespace

std::string linksText(const Links &links)
{
    std::string text;
    for (const Link &link : links) {
        if (!text.empty())
            text += ' ';
        text += std::to_string(link.source) + (link.isSure ? '-' : 'p') + std::to_string(link.target);
    }
    return text;
}

WordPositions positionsBetween(std::size_t begin, std::size_t end)
{
    WordPositions positions(end - std::min(begin, end));
    std::iota(positions.begin(), positions.end(), std::uint16_t(begin));
    return positions;
}

void ParallelSide::add(std::string_view text, std::span<const TokenSpan> tokens)
{
    m_texts.append(text);
    for (const TokenSpan &token : tokens) {
        m_tokens.push_back(token);
        m_words.push_back(m_vocabulary.intern(foldedKey(token.in(text))));
        if (m_spellings.size() < m_vocabulary.size()) {
            m_spellings.append(toLower(token.in(text)));
            m_isUnspaced.push_back(isUnspacedCharacter(token.in(text)));
        }
    }
    m_starts.push_back(m_tokens.size());
}

bool ParallelSide::continuesWord(std::uint32_t pair, std::size_t position) const
{
    const std::size_t token = m_starts[pair] + position;
    return position > 0 && m_isUnspaced[m_words[token]] && m_isUnspaced[m_words[token - 1]] &&
           m_tokens[token - 1].end == m_tokens[token].begin;
}

std::string ParallelSide::phrase(std::uint32_t pair, const WordPositions &positions) const
{
    std::string text;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const std::size_t position = positions[index];
        if (index > 0 && positions[index - 1] + 1U < position)
            text += " … ";
        else if (index > 0 && tokens(pair)[position - 1].end < tokens(pair)[position].begin)
            text += ' ';
        text += m_spellings[words(pair)[position]];
    }
    return text;
}

Sentence ParallelCorpus::sourceSentence(std::uint32_t pair) const
{
    Sentence sentence{.text = std::string(source.text(pair))};
    sentence.words.reserve(source.length(pair));
    for (const TokenSpan &token : source.tokens(pair))
        sentence.words.push_back({std::string(token.in(sentence.text)), token.begin, token.end});
    return sentence;
}

Sentence ParallelCorpus::givenTree(std::uint32_t pair) const
{
    Sentence sentence = sourceSentence(pair);
    std::size_t token = source.firstToken(pair);
    for (Word &word : sentence.words) {
        const GivenSyntax &given = syntax[token++];
        word.upos = syntaxNames[given.upos];
        word.relation = syntaxNames[given.relation];
        word.head = given.head;
    }
    return sentence;
}

WordPositions linkedTargets(const Links &links, const WordPositions &sources)
{
    return followLinks(links, sources, &Link::source, &Link::target);
}

WordPositions linkedSources(const Links &links, const WordPositions &targets)
{
    return followLinks(links, targets, &Link::target, &Link::source);
}

} // namespace semascope::translation
