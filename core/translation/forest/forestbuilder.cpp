#include "forestbuilder.h"

#include "baserelation.h"
#include "bestparses.h"
#include "oneof.h"
#include "packing.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace semascope::translation {
namespace {

using syntax::ParseAlternatives;

/// The order in which a head takes its dependants. The even stages are on its left.
enum Stage : std::uint8_t { CloseLeft, CloseRight, LooseLeft, LooseRight };

enum class Phrase : std::uint8_t { Other, Noun, Verb, Adjective, Adverb, Number, Preposition, Clause };
constexpr std::array<std::string_view, 8> PhraseLabels{"XP", "NP", "VP", "ADJP", "ADVP", "NUMP", "PP", "S"};

Phrase phraseHeadedBy(std::string_view upos)
{
    constexpr std::array<std::pair<std::string_view, Phrase>, 9> Phrases{{{"NOUN", Phrase::Noun},
                                                                          {"PROPN", Phrase::Noun},
                                                                          {"PRON", Phrase::Noun},
                                                                          {"VERB", Phrase::Verb},
                                                                          {"AUX", Phrase::Verb},
                                                                          {"ADJ", Phrase::Adjective},
                                                                          {"ADV", Phrase::Adverb},
                                                                          {"NUM", Phrase::Number},
                                                                          {"ADP", Phrase::Preposition}}};
    const auto found = std::ranges::find(Phrases, upos, &std::pair<std::string_view, Phrase>::first);
    return found == Phrases.end() ? Phrase::Other : found->second;
}

/// An arc, and what it does to its head's phrase.
struct Attachment
{
    const ParseAlternatives::Arc *arc = nullptr;
    Stage stage = CloseLeft;
    std::optional<Phrase> makes;
};

Attachment attachmentOf(const ParseAlternatives::Arc &arc, bool isLeft)
{
    const std::string_view relation = baseRelation(arc.relation);
    Attachment attachment{&arc};
    if (!isLeft) {
        attachment.stage = isOneOf(relation, {"punct", "conj", "parataxis"}) ? LooseRight : CloseRight;
        return attachment;
    }
    const bool isClose = isOneOf(relation, {"amod", "compound", "nummod", "det", "nmod"});
    attachment.stage = isClose ? CloseLeft : LooseLeft;
    if (relation == "case")
        attachment.makes = Phrase::Preposition;
    else if (relation == "cop")
        attachment.makes = Phrase::Verb;
    else if (isOneOf(relation, {"nsubj", "csubj", "expl"}))
        attachment.makes = Phrase::Clause;
    return attachment;
}

/// A dependant is never taken before one nearer to the head on its side. Otherwise it is refused once its
/// stage has passed, which leaves one order for each tree.
std::optional<Stage> stageAfter(Stage current, Stage wanted)
{
    if (current % 2 == wanted % 2)
        return std::max(current, wanted);
    return wanted > current ? std::optional(wanted) : std::nullopt;
}

class ForestBuilder
{
public:
    explicit ForestBuilder(const ParseAlternatives &alternatives)
        : m_alternatives(alternatives), m_size(alternatives.tags.size()),
          m_limit(alternatives.beam + syntax::ProjectiveChart::Tolerance),
          m_cells((m_size + 1) * (m_size + 1)), m_arcs(m_size * m_size)
    {
        for (std::size_t word = 0; word < m_size; ++word) {
            for (const ParseAlternatives::Arc &arc : alternatives.arcs[word]) {
                Range &range = m_arcs[word * m_size + syntax::headColumn(word, arc.head)];
                if (range.begin == range.end)
                    range.begin = std::uint32_t(m_attachments.size());
                m_attachments.push_back(attachmentOf(arc, int(word) < arc.head));
                range.end = std::uint32_t(m_attachments.size());
            }
        }
    }

    ParseForest run()
    {
        for (std::size_t word = 0; word < m_size; ++word)
            addWord(word);
        for (std::size_t width = 2; width <= m_size; ++width) {
            for (std::size_t begin = 0; begin + width <= m_size; ++begin)
                addPhrases(begin, begin + width);
        }
        addTop();
        return m_forest.pruned(m_alternatives.beam);
    }

private:
    struct Range
    {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    /// What tells apart the nodes of one span.
    struct State
    {
        std::uint16_t head = 0;
        Stage stage = CloseLeft;
        Phrase phrase = Phrase::Other;

        auto operator<=>(const State &) const = default;
    };

    struct Item
    {
        State state;
        /// Of the best tree under it.
        float cost = 0;
    };

    struct Candidate
    {
        Item item;
        ParseForest::Edge edge;
    };

    Range &cell(std::size_t begin, std::size_t end) { return m_cells[begin * (m_size + 1) + end]; }

    void addWord(std::size_t word)
    {
        cell(word, word + 1).begin = m_forest.nodeCount();
        for (const ParseAlternatives::Tag &tag : m_alternatives.tags[word]) {
            m_forest.addNode({tag.upos, std::uint16_t(word), std::uint16_t(word + 1)});
            m_forest.addEdge({.cost = tag.cost});
            m_items.push_back({{std::uint16_t(word), CloseLeft, phraseHeadedBy(tag.upos)}, tag.cost});
        }
        cell(word, word + 1).end = m_forest.nodeCount();
    }

    void addPhrases(std::size_t begin, std::size_t end)
    {
        m_candidates.clear();
        for (std::size_t split = begin + 1; split < end; ++split) {
            const Range lefts = cell(begin, split);
            const Range rights = cell(split, end);
            for (std::uint32_t left = lefts.begin; left < lefts.end; ++left) {
                for (std::uint32_t right = rights.begin; right < rights.end; ++right) {
                    join({left, right}, 0, begin, end);
                    join({left, right}, 1, begin, end);
                }
            }
        }

        // Within a node the order of the edges settles ties, so it must not depend on the library's sort.
        std::ranges::sort(m_candidates, {}, [](const Candidate &candidate) {
            return std::tie(candidate.item.state, candidate.item.cost, candidate.edge.tails,
                            candidate.edge.relation);
        });
        cell(begin, end).begin = m_forest.nodeCount();
        const State *current = nullptr;
        for (const Candidate &candidate : m_candidates) {
            if (!current || *current != candidate.item.state) {
                current = &candidate.item.state;
                m_forest.addNode(
                    {PhraseLabels[std::size_t(current->phrase)], std::uint16_t(begin), std::uint16_t(end)});
                m_items.push_back(candidate.item);
            }
            m_forest.addEdge(candidate.edge);
        }
        cell(begin, end).end = m_forest.nodeCount();
    }

    void join(std::array<std::uint32_t, 2> tails, std::uint8_t dependantTail, std::size_t begin,
              std::size_t end)
    {
        const Item &dependant = m_items[tails[dependantTail]];
        const Item &head = m_items[tails[1 - dependantTail]];
        const std::size_t word = head.state.head;
        const Range arcs = m_arcs[dependant.state.head * m_size + word];
        if (arcs.begin == arcs.end)
            return;

        // No parse with this phrase has a smaller margin than the chart gives for either of its halves.
        const syntax::ProjectiveChart &chart = m_alternatives.chart;
        const float allowance = m_limit + chart.halfCost(word, begin) + chart.halfCost(word, end - 1) -
                                std::max(chart.halfMargin(word, begin), chart.halfMargin(word, end - 1));
        for (const Attachment &attachment :
             std::span(m_attachments).subspan(arcs.begin, arcs.end - arcs.begin)) {
            const float cost = head.cost + dependant.cost + attachment.arc->cost;
            const std::optional<Stage> stage = stageAfter(head.state.stage, attachment.stage);
            if (cost <= allowance && stage)
                m_candidates.push_back(
                    {{{head.state.head, *stage, attachment.makes.value_or(head.state.phrase)}, cost},
                     {tails, 2, dependantTail, attachment.arc->cost, attachment.arc->relation}});
        }
    }

    void addTop()
    {
        const Range whole = cell(0, m_size);
        m_forest.addNode({"TOP", 0, std::uint16_t(m_size)});
        for (std::uint32_t node = whole.begin; node < whole.end; ++node) {
            const Range arcs = m_arcs[m_items[node].state.head * (m_size + 1)];
            if (arcs.begin < arcs.end)
                m_forest.addEdge(
                    {.tails = {node}, .tailCount = 1, .cost = m_attachments[arcs.begin].arc->cost});
        }
        // Only scores that are no numbers, from a damaged parser, can leave a sentence without a tree.
        requireIntact(m_forest.firstEdge(m_forest.top()) < m_forest.edgeCount());
    }

    const ParseAlternatives &m_alternatives;
    std::size_t m_size;
    float m_limit;
    ParseForest m_forest;
    /// By node.
    std::vector<Item> m_items;
    /// The nodes, by the two ends of their span.
    std::vector<Range> m_cells;
    /// The attachments, laid out as syntax::headColumn() says.
    std::vector<Range> m_arcs;
    std::vector<Attachment> m_attachments;
    std::vector<Candidate> m_candidates;
};

} // namespace

ParseForest buildForest(const ParseAlternatives &alternatives)
{
    return ForestBuilder(alternatives).run();
}

ParseForest forestOfTree(const Sentence &sentence)
{
    // There may be several equally good ways of lifting arcs that cross.
    const ParseForest forest = buildForest(ParseAlternatives::fromTree(sentence));
    return BestParses(forest, 1).tree(0);
}

} // namespace semascope::translation
