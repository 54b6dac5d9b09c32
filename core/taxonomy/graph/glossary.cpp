#include "glossary.h"

#include <algorithm>

namespace semascope::taxonomy {

Glossary::Glossary(Lexicon words, std::vector<Sense> senses, StringList definitions)
    : m_words(std::move(words)), m_senses(std::move(senses)), m_definitions(std::move(definitions)),
      m_byWord(m_words.size(), m_senses.size(), [this](std::uint32_t sense) { return m_senses[sense].word; }),
      m_byTerm(m_definitions.size(), m_senses.size(),
               [this](std::uint32_t sense) { return m_senses[sense].term; })
{
}

Glossary Glossary::load(BlobStore &blobs, TermId termCount)
{
    Lexicon words(StringList::fromBytes(blobs.read("words")));
    std::vector<Sense> senses = blobs.readArray<Sense>("senses");
    StringList definitions = StringList::fromBytes(blobs.read("definitions"));
    requireIntact(definitions.size() == 0 || definitions.size() == termCount);
    requireIntact(std::ranges::all_of(senses, [&](const Sense &sense) {
        return sense.word < words.size() && sense.term < definitions.size();
    }));
    return {std::move(words), std::move(senses), std::move(definitions)};
}

void Glossary::store(BlobStore &blobs) const
{
    blobs.append("words", m_words.strings().bytes());
    blobs.appendArray("senses", m_senses);
    blobs.append("definitions", m_definitions.bytes());
}

std::vector<TermId> Glossary::sensesOf(std::string_view word) const
{
    std::vector<TermId> terms;
    if (const std::optional<std::uint32_t> id = m_words.find(word)) {
        for (const std::uint32_t sense : m_byWord[*id])
            terms.push_back(m_senses[sense].term);
    }
    return terms;
}

std::vector<std::string_view> Glossary::wordsOf(TermId term) const
{
    std::vector<std::string_view> words;
    if (term < m_definitions.size()) {
        for (const std::uint32_t sense : m_byTerm[term])
            words.push_back(m_words[m_senses[sense].word]);
    }
    return words;
}

std::string_view Glossary::definition(TermId term) const
{
    return term < m_definitions.size() ? m_definitions[term] : std::string_view();
}

} // namespace semascope::taxonomy
