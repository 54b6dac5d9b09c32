#include "sampling.h"

#include <cmath>

namespace semascope::taxonomy {
namespace {

/// Chosen on the validation folds.
constexpr double CountPower = 0.35;
constexpr double FalseParentPower = 0.75;
constexpr double ChildShare = 0.3;

std::vector<double> edgeWeights(const IsaGraph &graph)
{
    std::vector<double> weights;
    for (const IsaEdge &edge : graph.edges())
        weights.push_back(std::pow(edge.count, CountPower));
    return weights;
}

std::vector<double> falseParentWeights(const IsaGraph &graph)
{
    std::vector<double> weights(graph.termCount());
    const std::vector<double> ofEdges = edgeWeights(graph);
    for (std::size_t index = 0; index < ofEdges.size(); ++index) {
        weights[graph.edges()[index].parent] += ofEdges[index];
        weights[graph.edges()[index].child] += ChildShare * ofEdges[index];
    }
    for (double &weight : weights)
        weight = std::pow(weight, FalseParentPower);
    return weights;
}

} // namespace

std::vector<double> SeededRandom::direction(std::size_t dimensions)
{
    // A sum of three uniform numbers is near enough to a normal one to favour no direction.
    std::vector<double> vector(dimensions);
    for (double &value : vector) {
        for (int term = 0; term < 3; ++term)
            value += symmetric();
    }
    const double length = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
    for (double &value : vector)
        value /= length;
    return vector;
}

WeightedSampler::WeightedSampler(std::vector<double> weights) : m_slots(weights.size())
{
    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / double(weights.size());
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t index = 0; index < weights.size(); ++index) {
        weights[index] /= mean;
        m_slots[index].alias = index;
        (weights[index] < 1 ? light : heavy).push_back(index);
    }
    while (!light.empty() && !heavy.empty()) {
        const std::uint32_t topped = light.back();
        const std::uint32_t giver = heavy.back();
        light.pop_back();
        m_slots[topped] = {std::uint32_t(std::max(0.0, weights[topped]) * 0x1p32), giver};
        weights[giver] -= 1 - weights[topped];
        if (weights[giver] < 1) {
            heavy.pop_back();
            light.push_back(giver);
        }
    }
}

EdgeSampler::EdgeSampler(const IsaGraph &graph)
    : m_graph(graph), m_edges(edgeWeights(graph)), m_parents(falseParentWeights(graph))
{
}

} // namespace semascope::taxonomy
