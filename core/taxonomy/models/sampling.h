#pragma once

#include "isagraph.h"

namespace semascope::taxonomy {

/// SplitMix64. The standard distributions differ between systems, and a seed should not.
class SeededRandom
{
public:
    explicit SeededRandom(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint32_t below(std::size_t count) { return std::uint32_t((next() >> 32) * count >> 32); }
    /// From -1 to 1.
    double symmetric() { return double(next() >> 11) * 0x1p-52 - 1; }
    std::vector<double> direction(std::size_t dimensions);

private:
    std::uint64_t m_state;
};

/// Draws numbers in proportion to their weights, in constant time, by Walker's alias method.
class WeightedSampler
{
public:
    /// Some weight must be above 0.
    explicit WeightedSampler(std::vector<double> weights);

    std::uint32_t draw(SeededRandom &random) const
    {
        const std::uint64_t bits = random.next();
        const auto index = std::uint32_t((bits >> 32) * m_slots.size() >> 32);
        const Slot &slot = m_slots[index];
        return std::uint32_t(bits) < slot.threshold ? index : slot.alias;
    }

private:
    struct Slot
    {
        std::uint32_t threshold = 0;
        std::uint32_t alias = 0;
    };

    std::vector<Slot> m_slots;
};

/// Draws true edges, the commoner ones somewhat more often, and terms to stand as false parents.
class EdgeSampler
{
public:
    explicit EdgeSampler(const IsaGraph &graph);

    const IsaEdge &edge(SeededRandom &random) const { return m_graph.edges()[m_edges.draw(random)]; }
    TermId falseParent(SeededRandom &random) const { return m_parents.draw(random); }

private:
    const IsaGraph &m_graph;
    WeightedSampler m_edges;
    WeightedSampler m_parents;
};

} // namespace semascope::taxonomy
