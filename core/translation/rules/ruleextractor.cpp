#include "ruleextractor.h"

#include "rulenotation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::translation {
namespace {

StringList wordsInRules(const ParallelSide &side)
{
    StringList words;
    for (std::uint32_t word = 0; word < side.vocabulary().size(); ++word)
        words.append(wordInRule(side.spelling(word)));
    return words;
}

std::vector<bool> nodesOfBestParse(const ParseForest &forest)
{
    std::vector<bool> isInBest(forest.nodeCount());
    isInBest[forest.top()] = true;
    for (std::uint32_t node = forest.nodeCount(); node-- > 0;) {
        if (!isInBest[node])
            continue;
        for (const std::uint32_t tail : forest.edge(forest.firstEdge(node)).usedTails())
            isInBest[tail] = true;
    }
    return isInBest;
}

} // namespace

RuleExtractor::RuleExtractor(const ParallelCorpus &corpus, const RuleLimits &limits, Receiver receiver)
    : m_corpus(corpus), m_limits(limits), m_leastCount(std::exp(-double(limits.beam))),
      m_receiver(std::move(receiver)), m_sourceWords(wordsInRules(corpus.source)),
      m_targetWords(wordsInRules(corpus.target))
{
}

void RuleExtractor::setPair(std::uint32_t pair, const Links &links)
{
    m_pair = pair;
    m_spansOfWords.assign(m_corpus.source.length(pair), {.begin = MaxPairWords});
    m_sourceLinksBefore.assign(m_corpus.source.length(pair) + 1, 0);
    m_targetLinksBefore.assign(m_corpus.target.length(pair) + 1, 0);
    for (const Link &link : links) {
        if (!link.isSure)
            continue;
        TargetSpan &span = m_spansOfWords[link.source];
        span = {std::min(span.begin, link.target), std::max(span.end, std::uint16_t(link.target + 1))};
        ++m_sourceLinksBefore[link.source + 1];
        ++m_targetLinksBefore[link.target + 1];
    }
    for (std::vector<std::uint32_t> *counts : {&m_sourceLinksBefore, &m_targetLinksBefore})
        std::partial_sum(counts->begin(), counts->end(), counts->begin());
}

void RuleExtractor::findTargetSpans()
{
    m_spans.resize(m_forest->nodeCount());
    for (std::uint32_t number = 0; number < m_forest->nodeCount(); ++number) {
        const ParseForest::Node &node = m_forest->node(number);
        TargetSpan span = m_spansOfWords[node.begin];
        for (const std::uint32_t tail : m_forest->edge(m_forest->firstEdge(number)).usedTails())
            span = {std::min(span.begin, m_spans[tail].begin), std::max(span.end, m_spans[tail].end)};
        // All the node's links end in the span, so it has no others if it has as many.
        span.isAdmissible =
            span.begin < span.end && m_targetLinksBefore[span.end] - m_targetLinksBefore[span.begin] ==
                                         m_sourceLinksBefore[node.end] - m_sourceLinksBefore[node.begin];
        m_spans[number] = span;
    }
    m_spans.back() = {0, std::uint16_t(m_corpus.target.length(m_pair)), m_spans.back().isAdmissible};
}

void RuleExtractor::extract(const ParseForest &forest, double weight)
{
    m_forest = &forest;
    findTargetSpans();
    const std::vector<bool> isInBestParse = nodesOfBestParse(forest);
    ParseForest::Probabilities probabilities = forest.probabilities();
    m_shares = std::move(probabilities.edgeShares);

    for (m_root = 0; m_root < forest.nodeCount(); ++m_root) {
        if (!m_spans[m_root].isAdmissible)
            continue;
        m_rulesAtRoot = 0;
        m_hasBestRule = false;
        m_text.clear();
        expand({m_root},
               {.count = weight * probabilities.ofNodes[m_root], .isInBestParse = isInBestParse[m_root]});
        m_oversized += isInBestParse[m_root] && !m_hasBestRule;
        m_crowded += m_rulesAtRoot >= m_limits.rulesPerNode;
    }
}

void RuleExtractor::writeLabel(const Pending &pending)
{
    m_text += m_forest->node(pending.node).label;
    if (!pending.relation.empty())
        m_text.append(1, '/').append(pending.relation);
}

void RuleExtractor::writeVariable(std::size_t index)
{
    m_text += 'x';
    if (index < 9)
        m_text += char('1' + index);
    else
        m_text += std::to_string(index + 1);
}

/// Goes on from left to right. What it adds to the text, its caller cuts off again.
void RuleExtractor::grow(const Pending *pending, const Fragment &fragment)
{
    if (!pending) {
        finish(fragment);
        return;
    }
    if (m_text.back() != '(')
        m_text += ' ';
    if (!m_spans[pending->node].isAdmissible) {
        expand(*pending, fragment);
        return;
    }

    const std::size_t length = m_text.size();
    writeVariable(m_variables.size());
    m_text += ':';
    writeLabel(*pending);
    m_text.append(pending->closing, ')');
    m_variables.push_back(m_spans[pending->node]);
    grow(pending->next, fragment);
    m_variables.pop_back();
    m_text.resize(length);

    if (fragment.minimalRules < m_limits.composed) {
        Fragment composed = fragment;
        ++composed.minimalRules;
        expand(*pending, composed);
    }
}

void RuleExtractor::expand(const Pending &pending, const Fragment &fragment)
{
    writeLabel(pending);
    m_text += '(';
    const std::size_t length = m_text.size();
    const std::uint32_t best = m_forest->firstEdge(pending.node);
    for (std::uint32_t number = best; number < m_forest->endEdge(pending.node); ++number) {
        const ParseForest::Edge &edge = m_forest->edge(number);
        const Fragment grown{fragment.count * m_shares[number], fragment.minimalRules,
                             fragment.leaves + (edge.tailCount == 2),
                             fragment.isInBestParse && number == best};
        const bool isWanted =
            grown.isInBestParse || (grown.count >= m_leastCount && m_rulesAtRoot < m_limits.rulesPerNode);
        if (!isWanted || grown.leaves > m_limits.leaves)
            continue;

        m_text.resize(length);
        if (edge.tailCount == 0) {
            m_text += m_sourceWords[m_corpus.source.words(m_pair)[m_forest->node(pending.node).begin]];
            m_text.append(pending.closing + 1, ')');
            grow(pending.next, grown);
            continue;
        }
        const auto relationOf = [&edge](std::size_t tail) {
            return tail == edge.dependant ? edge.relation : std::string_view();
        };
        const std::size_t lastTail = edge.tailCount - 1;
        const Pending last{edge.tails[lastTail], relationOf(lastTail), pending.closing + 1, pending.next};
        const Pending first{edge.tails[0], relationOf(0), 0, &last};
        grow(lastTail == 0 ? &last : &first, grown);
    }
}

void RuleExtractor::finish(const Fragment &fragment)
{
    const std::span<const std::uint32_t> words = m_corpus.target.words(m_pair);
    const TargetSpan &whole = m_spans[m_root];
    bool followsWord = false;
    for (std::size_t position = whole.begin; position < whole.end;) {
        const auto variable = std::ranges::find(m_variables, position, &TargetSpan::begin);
        const bool isWord = variable == m_variables.end();
        if (!(isWord && followsWord && m_corpus.target.continuesWord(m_pair, position)))
            m_text += position == whole.begin ? '\t' : ' ';
        if (isWord) {
            m_text += m_targetWords[words[position++]];
        } else {
            writeVariable(std::size_t(variable - m_variables.begin()));
            position = variable->end;
        }
        followsWord = isWord;
    }

    ++m_rulesAtRoot;
    m_hasBestRule = m_hasBestRule || fragment.isInBestParse;
    const ParseForest::Node &root = m_forest->node(m_root);
    m_receiver(
        {m_text, fragment.count, root.begin, root.end, fragment.minimalRules == 1, fragment.isInBestParse});
}

} // namespace semascope::translation
