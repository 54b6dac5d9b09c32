#include "stackedfeatures.h"

namespace semascope::syntax {
namespace {

template <typename... Values>
std::uint32_t mixed(Values... values)
{
    std::uint64_t hash = 1;
    ((hash = (hash ^ (hash >> 29) ^ std::uint32_t(values)) * 0x9E3779B97F4A7C15ULL), ...);
    return std::uint32_t(hash >> 32);
}

} // namespace

StackedFeatures::StackedFeatures(FirstLevelTree tree, std::span<const Word> words,
                                 std::span<const std::size_t> tags, const Vocabulary &vocabulary)
    : m_tree(std::move(tree))
{
    constexpr std::size_t Unused = 10'000;
    m_nodes.reserve(words.size() + 2);
    m_nodes.push_back({Unused, Unused, Unused});
    m_nodes.push_back({Unused + 1, Unused + 1, Unused + 1});
    for (std::size_t word = 0; word < words.size(); ++word) {
        std::uint32_t lemma = 0;
        for (const char byte : words[word].lemma)
            lemma = lemma * 131 + std::uint8_t(byte);
        m_nodes.push_back({tags[word], vocabulary.tags()[tags[word]].wordClass, m_tree.labels[word], lemma,
                           m_tree.heads[word]});
    }
    for (int word = int(words.size()); word-- > 0;) {
        Node &child = m_nodes[word - NoWord];
        child.nextSibling = std::exchange(m_nodes[child.head - NoWord].firstChild, word);
    }
}

StackedFeatures::ArcFeatures StackedFeatures::ofArc(int head, int dependant) const
{
    const Node &h = node(head);
    const Node &m = node(dependant);
    const Family family = familyOf(head, dependant);
    const int kin = kinship(head, dependant);
    const bool isPredicted = m.head == head;
    const bool pointsLeft = dependant < head;
    const auto margin = int(std::clamp(2 * m_tree.margins[dependant], 0.0F, 16.0F));
    return {
        // Predicted edge
        mixed(0, isPredicted, margin),
        mixed(1, kin, m.label),
        mixed(2, kin, offsetClass(dependant, headColumn(dependant, head))),
        mixed(3, h.lemma, m.label, pointsLeft),
        mixed(4, kin, crossesTree(head, dependant)),
        // Siblings
        mixed(5, node(family.before).label, m.label, h.wordClass, pointsLeft),
        mixed(6, node(family.after).label, m.label, h.wordClass, pointsLeft),
        // Grandparent
        mixed(7, node(h.head).wordClass, h.label, m.wordClass, pointsLeft),
        // Predicted head
        mixed(8, isPredicted, node(m.head).wordClass, h.wordClass, m.wordClass),
        // All children
        mixed(9, family.sequence),
        mixed(10, family.hasSameLabel, m.label),
        // Valency
        mixed(11, std::min<std::size_t>(family.valency, 6), h.tag),
    };
}

StackedFeatures::LabelFeatures StackedFeatures::ofLabel(int head, int dependant) const
{
    const Node &h = node(head);
    const Node &m = node(dependant);
    return {mixed(0, m.head == head, m.label), mixed(1, m.tag),
            mixed(2, h.wordClass, m.wordClass, dependant < head),
            mixed(3, node(m.firstChild).label, h.wordClass)};
}

StackedFeatures::Family StackedFeatures::familyOf(int head, int dependant) const
{
    Family family{.sequence = dependant < head};
    for (int child = node(head).firstChild; child != NoWord; child = node(child).nextSibling) {
        if (child == dependant)
            continue;
        if (child < dependant)
            family.before = child;
        else if (family.after == NoWord)
            family.after = child;
        ++family.valency;
        family.hasSameLabel |= node(child).label == node(dependant).label;
        family.sequence = mixed(family.sequence, node(child).label, child < head, child < dependant);
    }
    return family;
}

int StackedFeatures::kinship(int head, int dependant) const
{
    const int predicted = node(dependant).head;
    const std::array holds{head == predicted, head == node(predicted).head, node(head).head == predicted,
                           node(head).head == dependant};
    return int(std::ranges::find(holds, true) - holds.begin());
}

bool StackedFeatures::crossesTree(int head, int dependant) const
{
    if (head == Word::Root)
        return false;
    const auto [left, right] = std::minmax(head, dependant);
    for (int word = left + 1; word < right; ++word) {
        if (m_tree.heads[word] < left || m_tree.heads[word] > right)
            return true;
    }
    return false;
}

} // namespace semascope::syntax
