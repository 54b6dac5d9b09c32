#pragma once

#include "corpus.h"

namespace semascope {

/// Something that every token has, by which tokens are searched, sorted and counted.
struct Attribute
{
    Layer layer = Layer::Form;
    bool isFolded = true;

    /// By its name in CQL.
    static std::optional<Attribute> named(const QString &name);
    static QStringList names();

    bool operator==(const Attribute &) const = default;
};

/// Numbers an attribute's values alike across corpora. 0 is the empty value.
class AttributeValues
{
public:
    AttributeValues(Workspace &workspace, const Attribute &attribute);

    Corpus &corpus(ResourceId id) { return *select(id).corpus; }
    std::uint32_t at(ResourceId corpus, Position position)
    {
        return ofId(corpus, select(corpus).corpus->idAt(m_attribute.layer, position));
    }
    /// For a number from the layer's column.
    std::uint32_t ofId(ResourceId corpus, std::uint32_t id);

    /// The value of several tokens is theirs, with spaces between.
    std::uint32_t of(const TextSpan &span);

    const Lexicon &values() const & { return m_values; }
    Lexicon values() && { return std::move(m_values); }

private:
    struct Source
    {
        std::unique_ptr<Corpus> corpus;
        /// By the corpus's own number; 0 where it has not been looked up.
        Column known;
    };

    Source &select(ResourceId id);

    Workspace &m_workspace;
    Attribute m_attribute;
    Lexicon m_values;
    std::map<ResourceId, Source> m_sources;
    Source *m_current = nullptr;
};

} // namespace semascope
