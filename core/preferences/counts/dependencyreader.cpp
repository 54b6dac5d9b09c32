#include "dependencyreader.h"

#include <map>

namespace semascope::preferences {

DependencyReader::Token DependencyReader::tokenAt(Position position)
{
    static const std::map<std::string_view, Token> known{{"NOUN", {PartOfSpeech::Noun}},
                                                         {"PROPN", {PartOfSpeech::Noun, true}},
                                                         {"VERB", {PartOfSpeech::Verb}},
                                                         {"ADJ", {PartOfSpeech::Adjective}},
                                                         {"ADV", {PartOfSpeech::Adverb}}};
    const std::uint32_t id = m_corpus.idAt(Layer::Upos, position);
    while (m_tokenOfTag.size() <= id) {
        const auto tag = known.find(m_corpus.stringOf(Layer::Upos, std::uint32_t(m_tokenOfTag.size())));
        m_tokenOfTag.push_back(tag == known.end() ? Token() : tag->second);
    }
    return m_tokenOfTag[id];
}

DependencyReader::Link DependencyReader::linkAt(Position position)
{
    // Universal Dependencies, and the Stanford labels that a corpus may bring.
    static const std::map<std::string_view, Link> known{
        {"obj", Link::Object},       {"dobj", Link::Object},   {"nsubj:pass", Link::Object},
        {"nsubjpass", Link::Object}, {"nsubj", Link::Subject}, {"obl:agent", Link::Subject},
        {"amod", Link::Modifier},    {"acl", Link::Clause},    {"compound", Link::Compound},
        {"nn", Link::Compound},      {"advmod", Link::Adverb}, {"conj", Link::Conjunct}};
    const std::uint32_t id = m_corpus.idAt(Layer::Relation, position);
    while (m_linkOfLabel.size() <= id) {
        const auto link = known.find(m_corpus.stringOf(Layer::Relation, std::uint32_t(m_linkOfLabel.size())));
        m_linkOfLabel.push_back(link == known.end() ? Link::Other : link->second);
    }
    return m_linkOfLabel[id];
}

/// Only a head that is a content word.
std::optional<std::uint32_t> DependencyReader::headOf(std::uint32_t word)
{
    const qint64 head = qint64(m_corpus.idAt(Layer::Head, m_sentence.begin + word)) + Word::Unattached;
    requireIntact(head < std::ssize(m_tokens));
    return head >= 0 && m_tokens[std::size_t(head)].part ? std::optional(std::uint32_t(head)) : std::nullopt;
}

void DependencyReader::addArc(Link link, std::uint32_t head, std::uint32_t word)
{
    const auto add = [this](Relation relation, std::uint32_t above, std::uint32_t below) {
        const Role role{relation};
        if (m_tokens[above].part == role.partOfSpeech() &&
            m_tokens[below].part == role.opposite().partOfSpeech())
            m_arcs.push_back({relation, above, below});
    };
    switch (link) {
    case Link::Object:
        add(Relation::Object, head, word);
        break;
    case Link::Subject:
        add(Relation::Subject, head, word);
        break;
    case Link::Modifier:
        add(Relation::Adjective, head, word);
        [[fallthrough]];
    case Link::Clause:
        if (m_tokens[word].part == PartOfSpeech::Verb &&
            m_corpus.stringAt(Layer::Xpos, m_sentence.begin + word) == "VBN")
            add(Relation::Object, word, head);
        break;
    case Link::Compound:
        add(Relation::Compound, head, word);
        break;
    case Link::Adverb:
        add(Relation::VerbAdverb, head, word);
        add(Relation::AdjectiveAdverb, head, word);
        break;
    case Link::Conjunct:
        for (const Relation relation : {Relation::NounAnd, Relation::VerbAnd, Relation::AdjectiveAnd})
            add(relation, head, word);
        break;
    case Link::Other:
        break;
    }
}

void DependencyReader::read(const TextSpan &sentence)
{
    m_sentence = sentence;
    m_tokens.clear();
    m_arcs.clear();
    for (Position position = sentence.begin; position < sentence.end; ++position)
        m_tokens.push_back(tokenAt(position));

    for (std::uint32_t word = 0; word < m_tokens.size(); ++word) {
        const std::optional<std::uint32_t> head = m_tokens[word].part ? headOf(word) : std::nullopt;
        if (!head)
            continue;
        const Link link = linkAt(sentence.begin + word);
        addArc(link, *head, word);
        if (link != Link::Conjunct)
            continue;
        const Link inherited = linkAt(sentence.begin + *head);
        if (const auto above = headOf(*head);
            above && inherited != Link::Conjunct && inherited != Link::Clause)
            addArc(inherited, *above, word);
    }
}

} // namespace semascope::preferences
