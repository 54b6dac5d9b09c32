#pragma once

#include "parservocabulary.h"
#include "transitionparser.h"

namespace semascope::syntax {

/// What the second level reads in the first level's tree, after Martins, Das, Smith and Xing (2008). A
/// feature is a hash, which is part of the model's format.
class StackedFeatures
{
public:
    using ArcFeatures = std::array<std::uint32_t, 12>;
    using LabelFeatures = std::array<std::uint32_t, 4>;

    /// Only the lemmas of \a words are read.
    StackedFeatures(FirstLevelTree tree, std::span<const Word> words, std::span<const std::size_t> tags,
                    const Vocabulary &vocabulary);

    const FirstLevelTree &tree() const { return m_tree; }

    ArcFeatures ofArc(int head, int dependant) const;
    LabelFeatures ofLabel(int head, int dependant) const;

private:
    static constexpr int NoWord = -2;

    struct Node
    {
        std::size_t tag = 0;
        std::size_t wordClass = 0;
        std::size_t label = 0;
        std::uint32_t lemma = 0;
        int head = NoWord;
        int firstChild = NoWord;
        int nextSibling = NoWord;
    };

    /// The children that the first level gave a head, apart from the word being attached.
    struct Family
    {
        int before = NoWord;
        int after = NoWord;
        std::size_t valency = 0;
        bool hasSameLabel = false;
        /// Of their labels in order, with the places of the head and the word.
        std::uint32_t sequence = 0;
    };

    /// The root and NoWord have nodes too.
    const Node &node(int word) const { return m_nodes[word - NoWord]; }
    Family familyOf(int head, int dependant) const;
    int kinship(int head, int dependant) const;
    bool crossesTree(int head, int dependant) const;

    FirstLevelTree m_tree;
    std::vector<Node> m_nodes;
};

} // namespace semascope::syntax
