#pragma once

#include "parallelcorpus.h"
#include "parseforest.h"

#include <functional>

namespace semascope::translation {

/// What keeps the rules of a forest from exploding.
struct RuleLimits
{
    /// The threshold at which the forest is pruned, in negative log probability. A fragment outside the best
    /// parse must also be at least that probable.
    float beam = 5;
    /// The most minimal rules that are joined into one; 1 for minimal rules alone.
    int composed = 3;
    /// The most words and variables on the source side.
    int leaves = 10;
    /// Past this many at one node, only the rules of the best parse are taken there.
    int rulesPerNode = 1000;
};

/// One fragment of a forest. Several may give the same rule.
struct FoundRule
{
    /// See RuleSides. Valid during the call.
    std::string_view text;
    /// The probability that the sentence's parse has the fragment.
    double count = 0;
    /// Of its root.
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    bool isMinimal = false;
    bool isInBestParse = false;
};

/// Mi and Huang's (2008) extraction of tree-to-string rules from a forest. From a forest of one tree it gives
/// the rules of Galley, Hopkins, Knight and Marcu (2004). Unlinked target words go to the highest node that
/// they can.
class RuleExtractor
{
public:
    using Receiver = std::function<void(const FoundRule &)>;

    RuleExtractor(const ParallelCorpus &corpus, const RuleLimits &limits, Receiver receiver);

    void setPair(std::uint32_t pair, const Links &links);
    /// From a forest of the pair's source, in which each node has its best edge first. Counts are multiplied
    /// by
    /// \a weight.
    void extract(const ParseForest &forest, double weight = 1);

    /// How many nodes of best parses have had no rule because theirs has too many leaves.
    std::int64_t oversizedCount() const { return m_oversized; }
    /// How many nodes have reached RuleLimits::rulesPerNode.
    std::int64_t crowdedCount() const { return m_crowded; }

private:
    /// The target words from the first to the last that are linked to a node's words.
    struct TargetSpan
    {
        std::uint16_t begin = 0;
        std::uint16_t end = 0;
        bool isAdmissible = false;
    };

    /// A node that the fragment has reached and not yet written, and how many brackets close after it.
    struct Pending
    {
        std::uint32_t node = 0;
        std::string_view relation;
        std::size_t closing = 0;
        const Pending *next = nullptr;
    };

    struct Fragment
    {
        double count = 0;
        int minimalRules = 1;
        int leaves = 1;
        bool isInBestParse = false;
    };

    void findTargetSpans();
    void grow(const Pending *pending, const Fragment &fragment);
    void expand(const Pending &pending, const Fragment &fragment);
    void writeLabel(const Pending &pending);
    void writeVariable(std::size_t index);
    void finish(const Fragment &fragment);

    const ParallelCorpus &m_corpus;
    RuleLimits m_limits;
    double m_leastCount;
    Receiver m_receiver;
    /// By number in the vocabulary, as wordInRule() gives them.
    StringList m_sourceWords;
    StringList m_targetWords;
    std::int64_t m_oversized = 0;
    std::int64_t m_crowded = 0;

    // Of the pair.
    std::uint32_t m_pair = 0;
    std::vector<TargetSpan> m_spansOfWords;
    /// The links of the words before each position.
    std::vector<std::uint32_t> m_sourceLinksBefore;
    std::vector<std::uint32_t> m_targetLinksBefore;

    // Of the forest.
    const ParseForest *m_forest = nullptr;
    std::vector<TargetSpan> m_spans;
    std::vector<double> m_shares;

    // Of the fragment.
    std::uint32_t m_root = 0;
    int m_rulesAtRoot = 0;
    bool m_hasBestRule = false;
    std::string m_text;
    std::vector<TargetSpan> m_variables;
};

} // namespace semascope::translation
