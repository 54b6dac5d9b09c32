#include "projectivechart.h"

#include <limits>

namespace semascope::syntax {
namespace {

constexpr float Unreachable = std::numeric_limits<float>::infinity();

void lowerBoth(float &first, float &second, float margin)
{
    first = std::min(first, margin);
    second = std::min(second, margin);
}

} // namespace

ProjectiveChart::ProjectiveChart(neural::ConstView costs, float beam)
    : m_halves(costs.rows, costs.rows), m_arcs(costs.rows, costs.rows)
{
    findCosts(costs);
    findMargins(costs, beam + Tolerance);
}

void ProjectiveChart::findCosts(neural::ConstView costs)
{
    const std::size_t size = costs.rows;
    for (std::size_t width = 1; width < size; ++width) {
        for (std::size_t left = 0, right = width; right < size; ++left, ++right) {
            float between = Unreachable;
            for (std::size_t split = left; split < right; ++split)
                between = std::min(between, m_halves(left, split) + m_halves(right, split + 1));
            m_arcs(right, left) = between + costs(right, left);
            m_arcs(left, right) = between + costs(left, right);

            float rightwards = Unreachable;
            float leftwards = Unreachable;
            for (std::size_t word = left; word < right; ++word) {
                rightwards = std::min(rightwards, m_arcs(word + 1, left) + m_halves(word + 1, right));
                leftwards = std::min(leftwards, m_arcs(word, right) + m_halves(word, left));
            }
            m_halves(left, right) = rightwards;
            m_halves(right, left) = leftwards;
        }
    }
    for (std::size_t root = 0; root < size; ++root)
        m_arcs(root, root) = costs(root, root) + m_halves(root, 0) + m_halves(root, size - 1);
}

void ProjectiveChart::findMargins(neural::ConstView costs, float beam)
{
    const std::size_t size = costs.rows;
    m_halfMargins.reset(size, size, Unreachable);
    m_arcMargins.reset(size, size, Unreachable);
    float best = Unreachable;
    for (std::size_t root = 0; root < size; ++root)
        best = std::min(best, m_arcs(root, root));
    for (std::size_t root = 0; root < size; ++root) {
        m_arcMargins(root, root) = m_arcs(root, root) - best;
        lowerBoth(m_halfMargins(root, 0), m_halfMargins(root, size - 1), m_arcMargins(root, root));
        m_halfMargins(root, root) = 0;
    }

    const auto splitHalf = [&](std::size_t head, std::size_t edge) {
        if (m_halfMargins(head, edge) > beam)
            return;
        const float outside = m_halfMargins(head, edge) - m_halves(head, edge);
        for (std::size_t word = std::min(head + 1, edge); word < std::max(head, edge + 1); ++word) {
            lowerBoth(m_arcMargins(word, head), m_halfMargins(word, edge),
                      outside + m_arcs(word, head) + m_halves(word, edge));
        }
    };
    const auto splitArc = [&](std::size_t word, std::size_t head) {
        if (m_arcMargins(word, head) > beam)
            return;
        const float outside = m_arcMargins(word, head) - m_arcs(word, head) + costs(word, head);
        const std::size_t left = std::min(word, head);
        const std::size_t right = std::max(word, head);
        for (std::size_t split = left; split < right; ++split) {
            lowerBoth(m_halfMargins(left, split), m_halfMargins(right, split + 1),
                      outside + m_halves(left, split) + m_halves(right, split + 1));
        }
    };
    for (std::size_t width = size; width-- > 1;) {
        for (std::size_t left = 0, right = width; right < size; ++left, ++right) {
            splitHalf(left, right);
            splitHalf(right, left);
            splitArc(left, right);
            splitArc(right, left);
        }
    }
}

} // namespace semascope::syntax
