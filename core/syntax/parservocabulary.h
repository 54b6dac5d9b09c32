#pragma once

#include "contextvectors.h"
#include "sentence.h"

#include <QVarLengthArray>

namespace semascope::syntax {

/// What the network is told about a word form.
struct WordInput
{
    /// The rows of the learnt embeddings to add up: the word's own, if it has one, and those of its affixes
    /// and shape.
    std::optional<std::uint32_t> word;
    QVarLengthArray<std::uint32_t, 8> parts;
    std::optional<std::uint32_t> contextVector;
};

/// The tagger chooses both tags at once, so that they always agree.
struct Tag
{
    std::string upos;
    std::string xpos;
    /// The same for all tags with this upos.
    std::size_t wordClass = 0;
};

/// Numbers the features, tags and relations of a treebank.
class Vocabulary
{
public:
    static constexpr std::size_t MaxRelations = 256;
    static constexpr std::size_t MaxWordClasses = 64;
    /// Words with rarer pairs of tags are learnt with their universal tag alone.
    static constexpr std::size_t MaxTagPairs = 500;

    Vocabulary(std::span<const Sentence> treebank, ContextVectors vectors);
    explicit Vocabulary(neural::ModelReader &reader);
    void write(neural::ModelWriter &writer) const;

    WordInput describe(std::string_view form) const;
    std::size_t featureCount() const { return m_features.size(); }
    const ContextVectors &vectors() const { return m_vectors; }

    const std::vector<Tag> &tags() const { return m_tags; }
    /// \a word must be from the treebank.
    std::size_t tagOf(const Word &word) const;

    const Lexicon &relations() const { return m_relations; }
    std::size_t labelOf(const Word &word) const;

private:
    void collectFeatures(std::span<const Sentence> treebank);
    void collectTags(std::span<const Sentence> treebank);
    void splitTagPairs();

    ContextVectors m_vectors;
    Lexicon m_features;
    Lexicon m_tagPairs;
    std::vector<Tag> m_tags;
    Lexicon m_relations;
};

} // namespace semascope::syntax
