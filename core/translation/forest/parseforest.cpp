#include "parseforest.h"

#include "projectivechart.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace semascope::translation {

std::uint32_t ParseForest::addNode(const Node &node)
{
    m_nodes.push_back(node);
    m_firstEdges.push_back(edgeCount());
    return top();
}

void ParseForest::addEdge(const Edge &edge)
{
    m_edges.push_back(edge);
    ++m_firstEdges.back();
}

std::vector<float> ParseForest::regrets() const
{
    std::vector<float> best(nodeCount(), std::numeric_limits<float>::infinity());
    std::vector<float> regrets(edgeCount());
    for (std::uint32_t node = 0; node < nodeCount(); ++node) {
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge) {
            regrets[edge] = m_edges[edge].cost;
            for (const std::uint32_t tail : m_edges[edge].usedTails())
                regrets[edge] += best[tail];
            best[node] = std::min(best[node], regrets[edge]);
        }
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge)
            regrets[edge] -= best[node];
    }
    return regrets;
}

std::vector<float> ParseForest::margins(const std::vector<float> &regrets) const
{
    std::vector<float> margins(nodeCount(), std::numeric_limits<float>::infinity());
    margins[top()] = 0;
    for (std::uint32_t node = nodeCount(); node-- > 0;) {
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge) {
            for (const std::uint32_t tail : m_edges[edge].usedTails())
                margins[tail] = std::min(margins[tail], margins[node] + regrets[edge]);
        }
    }
    return margins;
}

ParseForest ParseForest::pruned(float beam) const
{
    const std::vector<float> edgeRegrets = regrets();
    const std::vector<float> nodeMargins = margins(edgeRegrets);
    const float limit =
        std::min(beam + syntax::ProjectiveChart::Tolerance, std::numeric_limits<float>::max());
    ParseForest kept;
    std::vector<std::uint32_t> numbers(nodeCount());
    std::vector<std::pair<float, std::uint32_t>> survivors;
    for (std::uint32_t node = 0; node < nodeCount(); ++node) {
        if (nodeMargins[node] > limit)
            continue;
        survivors.clear();
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge) {
            if (nodeMargins[node] + edgeRegrets[edge] <= limit)
                survivors.emplace_back(edgeRegrets[edge], edge);
        }
        std::ranges::sort(survivors);
        numbers[node] = kept.addNode(m_nodes[node]);
        for (const auto &[regret, number] : survivors) {
            Edge edge = m_edges[number];
            for (std::uint32_t &tail : edge.tails)
                tail = numbers[tail];
            kept.addEdge(edge);
        }
    }
    return kept;
}

ParseForest::Probabilities ParseForest::probabilities() const
{
    // A node's inside probability is kept as the log of its ratio to the best tree's.
    const std::vector<float> edgeRegrets = regrets();
    std::vector<double> inside(nodeCount());
    Probabilities result{std::vector<double>(nodeCount()), std::vector<double>(edgeCount())};
    std::vector<double> &shares = result.edgeShares;
    for (std::uint32_t node = 0; node < nodeCount(); ++node) {
        double greatest = 0;
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge) {
            shares[edge] = -edgeRegrets[edge];
            for (const std::uint32_t tail : m_edges[edge].usedTails())
                shares[edge] += inside[tail];
            greatest = std::max(greatest, shares[edge]);
        }
        if (endEdge(node) - firstEdge(node) == 1) {
            inside[node] = std::exchange(shares[firstEdge(node)], 1);
            continue;
        }
        double sum = 0;
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge)
            sum += shares[edge] = std::exp(shares[edge] - greatest);
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge)
            shares[edge] /= sum;
        inside[node] = greatest + std::log(sum);
    }

    result.ofNodes[top()] = 1;
    for (std::uint32_t node = nodeCount(); node-- > 0;) {
        for (std::uint32_t edge = firstEdge(node); edge < endEdge(node); ++edge) {
            for (const std::uint32_t tail : m_edges[edge].usedTails())
                result.ofNodes[tail] += result.ofNodes[node] * shares[edge];
        }
    }
    return result;
}

} // namespace semascope::translation
