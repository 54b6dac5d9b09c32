#include "attribute.h"

#include "unicode.h"

namespace semascope {
namespace {

constexpr std::array<std::pair<const char *, Attribute>, 10> NamedAttributes{{
    {"word", {Layer::Form, false}},
    {"lc", {Layer::Form, true}},
    {"lemma", {Layer::Lemma, false}},
    {"lemma_lc", {Layer::Lemma, true}},
    {"pos", {Layer::Upos, false}},
    {"upos", {Layer::Upos, false}},
    {"tag", {Layer::Xpos, false}},
    {"xpos", {Layer::Xpos, false}},
    {"deprel", {Layer::Relation, false}},
    {"feats", {Layer::Features, false}},
}};

} // namespace

std::optional<Attribute> Attribute::named(const QString &name)
{
    for (const auto &[known, attribute] : NamedAttributes) {
        if (name == known)
            return attribute;
    }
    return std::nullopt;
}

QStringList Attribute::names()
{
    QStringList names;
    for (const auto &[name, attribute] : NamedAttributes)
        names << name;
    return names;
}

AttributeValues::AttributeValues(Workspace &workspace, const Attribute &attribute)
    : m_workspace(workspace), m_attribute(attribute)
{
    m_values.intern("");
}

AttributeValues::Source &AttributeValues::select(ResourceId id)
{
    if (!m_current || m_current->corpus->id() != id) {
        m_current = &m_sources[id];
        if (!m_current->corpus)
            m_current->corpus = std::make_unique<Corpus>(m_workspace, id);
    }
    return *m_current;
}

std::uint32_t AttributeValues::of(const TextSpan &span)
{
    if (span.end - span.begin == 1)
        return at(span.corpus, span.begin);
    std::string phrase;
    for (Position position = span.begin; position < span.end; ++position) {
        const std::uint32_t value = at(span.corpus, position);
        phrase.append(position > span.begin ? " " : "").append(m_values[value]);
    }
    return m_values.intern(phrase);
}

std::uint32_t AttributeValues::ofId(ResourceId corpus, std::uint32_t id)
{
    Source &source = select(corpus);
    if (id < source.known.size() && source.known[id] != 0)
        return source.known[id];

    const std::string_view text = source.corpus->stringOf(m_attribute.layer, id);
    source.known.resize(std::max<std::size_t>(source.known.size(), id + 1));
    return source.known[id] = m_attribute.isFolded ? m_values.intern(foldedKey(text)) : m_values.intern(text);
}

} // namespace semascope
