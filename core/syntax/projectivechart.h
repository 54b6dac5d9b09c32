#pragma once

#include "tree.h"

namespace semascope::syntax {

/// Eisner's chart of the projective trees with one root, and for each of its items the margin: how much more
/// the best tree with that item costs than the best tree of all.
class ProjectiveChart
{
public:
    /// Covers rounding, so that no part of a tree is lost whose margin is exactly the beam.
    static constexpr float Tolerance = 1e-3F;

    ProjectiveChart() = default;
    /// \a costs is laid out as headColumn() says. Margins above \a beam may be given as infinite.
    ProjectiveChart(neural::ConstView costs, float beam);

    float arcMargin(int head, std::size_t word) const { return m_arcMargins(word, headColumn(word, head)); }

    /// A half is a head with its dependants on one side, as far as the word \a edge.
    float halfCost(std::size_t head, std::size_t edge) const { return m_halves(head, edge); }
    float halfMargin(std::size_t head, std::size_t edge) const { return m_halfMargins(head, edge); }

private:
    void findCosts(neural::ConstView costs);
    void findMargins(neural::ConstView costs, float beam);

    /// By head and edge.
    neural::Tensor m_halves;
    neural::Tensor m_halfMargins;
    /// By dependant and head: an arc with all that lies under it.
    neural::Tensor m_arcs;
    neural::Tensor m_arcMargins;
};

} // namespace semascope::syntax
