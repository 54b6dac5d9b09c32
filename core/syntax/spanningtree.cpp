#include "spanningtree.h"

#include <numeric>

namespace semascope::syntax {
namespace {

bool isSingleTree(const std::vector<int> &heads)
{
    if (std::ranges::count(heads, Word::Root) != 1)
        return false;
    std::vector<int> visitor(heads.size(), -1);
    for (int start = 0; start < int(heads.size()); ++start) {
        int word = start;
        for (; word != Word::Root && visitor[word] < 0; word = heads[word])
            visitor[word] = start;
        if (word != Word::Root && visitor[word] == start)
            return false;
    }
    return true;
}

/// Chu-Liu-Edmonds. Cycles are contracted without regard to the root until one node is left, and only that
/// takes an arc from the root, which gives the best tree with a single root (Gabow and Tarjan).
class CycleContraction
{
public:
    explicit CycleContraction(neural::ConstView scores)
        : m_words(scores.rows), m_arcs(m_words, m_words + 1), m_nodeOfWord(m_words)
    {
        std::iota(m_nodeOfWord.begin(), m_nodeOfWord.end(), 0);
        for (std::size_t word = 0; word < m_words; ++word) {
            m_nodes.push_back({.row = word});
            for (std::size_t head = 0; head < m_words; ++head)
                m_arcs(word, head) = {scores(word, head), std::uint32_t(word)};
            m_arcs(word, m_words) = m_arcs(word, word);
        }
    }

    std::vector<int> solve()
    {
        std::vector<std::size_t> path{0};
        while (chooseArcInto(path.back())) {
            const std::size_t source = m_nodeOfWord[m_nodes[path.back()].head];
            const auto cycle = std::ranges::find(path, source);
            if (cycle == path.end()) {
                path.push_back(source);
            } else {
                contract({cycle, path.end()});
                path.erase(cycle, path.end());
                path.push_back(m_nodes.size() - 1);
            }
        }
        return expand();
    }

private:
    static constexpr std::size_t NoNode = ~std::size_t(0);

    struct Arc
    {
        float score;
        std::uint32_t dependant;
    };

    /// A word, or a contracted cycle.
    struct Node
    {
        /// Of m_arcs: the best arc into this node from each word and, last, from the root.
        std::size_t row = 0;
        std::size_t head = 0;
        Arc chosen{};
        std::size_t cycle = NoNode;
    };

    /// False if only the root is left to choose.
    bool chooseArcInto(std::size_t index)
    {
        Node &node = m_nodes[index];
        const std::span<const Arc> arcs = m_arcs.row(node.row);
        node.head = m_words;
        for (std::size_t word = 0; word < m_words; ++word) {
            if (m_nodeOfWord[word] != index &&
                (node.head == m_words || arcs[word].score > arcs[node.head].score))
                node.head = word;
        }
        node.chosen = arcs[node.head];
        return node.head != m_words;
    }

    void contract(std::span<const std::size_t> members)
    {
        const std::size_t row = m_nodes[members.front()].row;
        for (const std::size_t member : members) {
            Node &node = m_nodes[member];
            node.cycle = m_nodes.size();
            for (std::size_t head = 0; head <= m_words; ++head) {
                Arc arc = m_arcs(node.row, head);
                arc.score -= node.chosen.score;
                if (node.row == row || arc.score > m_arcs(row, head).score)
                    m_arcs(row, head) = arc;
            }
        }
        for (std::size_t &node : m_nodeOfWord) {
            if (m_nodes[node].cycle != NoNode)
                node = m_nodes.size();
        }
        m_nodes.push_back({.row = row});
    }

    /// The arc into a cycle displaces the arcs of all the nodes on the way down to its dependant.
    std::vector<int> expand() const
    {
        std::vector<int> heads(m_words);
        std::vector<bool> displaced(m_nodes.size());
        for (std::size_t index = m_nodes.size(); index-- > 0;) {
            if (displaced[index])
                continue;
            const Node &node = m_nodes[index];
            heads[node.chosen.dependant] = node.head == m_words ? Word::Root : int(node.head);
            for (std::size_t inner = node.chosen.dependant; inner != index; inner = m_nodes[inner].cycle)
                displaced[inner] = true;
        }
        return heads;
    }

    std::size_t m_words;
    neural::BasicTensor<Arc> m_arcs;
    std::vector<Node> m_nodes;
    /// The outermost node that holds each word.
    std::vector<std::size_t> m_nodeOfWord;
};

} // namespace

std::vector<int> maximumSpanningTree(neural::ConstView scores)
{
    std::vector<int> heads(scores.rows);
    for (std::size_t word = 0; word < scores.rows; ++word)
        heads[word] = headAt(word, neural::argMax(scores.row(word)));
    return heads.empty() || isSingleTree(heads) ? heads : CycleContraction(scores).solve();
}

} // namespace semascope::syntax
