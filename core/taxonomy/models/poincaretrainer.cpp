#include "sampling.h"
#include "trainers.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace {

constexpr double BallRate = 0.3;
/// Training starts slowly, while all is near the origin, so that directions settle before distances do.
constexpr double BurnInShare = 0.05;
constexpr double BurnInRate = 0.03;
constexpr double Decay = 0.9;
constexpr double GreatestNorm = 1 - 1e-6;

class PoincareTrainer
{
public:
    PoincareTrainer(const IsaGraph &graph, const EmbeddingOptions &options)
        : m_graph(graph), m_options(options), m_dimensions(std::size_t(options.dimensions)), m_sampler(graph),
          m_random(options.seed), m_points(graph.termCount() * (m_dimensions + 1)), m_pull(m_dimensions)
    {
        for (TermId term = 0; term < graph.termCount(); ++term) {
            std::generate_n(pointOf(term), m_dimensions, [this] { return 1e-3 * m_random.symmetric(); });
            keepInside(pointOf(term));
        }
    }

    void train(qint64 draws, double done)
    {
        const bool isBurningIn = done < BurnInShare;
        const double rate = m_options.rate * BallRate * (isBurningIn ? BurnInRate : 1 - Decay * done);
        for (; draws > 0; --draws) {
            const IsaEdge &edge = m_sampler.edge(m_random);
            m_others = {{pointOf(edge.parent)}};
            for (int negative = 0; negative < m_options.negatives; ++negative) {
                const TermId other =
                    isBurningIn ? m_sampler.falseParent(m_random) : m_random.below(m_graph.termCount());
                hwy::Prefetch(pointOf(other));
                if (other != edge.child && !isParent(edge.child, other))
                    m_others.push_back({pointOf(other)});
            }
            learn(pointOf(edge.child), rate);
        }
    }

    Embedding embedding()
    {
        Embedding result(m_graph.termCount(), m_dimensions);
        for (TermId term = 0; term < result.size(); ++term)
            result.setBallPoint(term, {pointOf(term), m_dimensions});
        return result;
    }

private:
    struct Other
    {
        double *point = nullptr;
        double squaredGap = 0;
        double sinhDistance = 0;
        /// e to the minus distance.
        double closeness = 0;
    };

    /// The coordinates, followed by 1 less their squared norm.
    double *pointOf(TermId term) { return &m_points[term * (m_dimensions + 1)]; }

    bool isParent(TermId child, TermId other) const
    {
        // Most terms have a few parents, and then a scan has fewer wrong guesses than a search.
        const std::span<const IsaEdge> up = m_graph.edgesUp(child);
        return up.size() <= 16 ? std::ranges::count(up, other, &IsaEdge::parent) > 0
                               : m_graph.count(child, other) > 0;
    }

    void keepInside(double *point) const
    {
        double squared = std::inner_product(point, point + m_dimensions, point, 0.0);
        if (squared > GreatestNorm * GreatestNorm) {
            const double scale = GreatestNorm / std::sqrt(squared);
            std::for_each_n(point, m_dimensions, [scale](double &coordinate) { coordinate *= scale; });
            squared = GreatestNorm * GreatestNorm;
        }
        point[m_dimensions] = 1 - squared;
    }

    void learn(double *child, double rate)
    {
        const double childRoom = child[m_dimensions];
        double total = 0;
        for (Other &other : m_others) {
            for (std::size_t axis = 0; axis < m_dimensions; ++axis)
                other.squaredGap += (child[axis] - other.point[axis]) * (child[axis] - other.point[axis]);
            const double excess = 2 * other.squaredGap / (childRoom * other.point[m_dimensions]);
            other.sinhDistance = std::sqrt(excess * (excess + 2));
            other.closeness = 1 / (1 + excess + other.sinhDistance);
            total += other.closeness;
        }

        std::ranges::fill(m_pull, 0);
        double outward = 0;
        for (const Other &other : m_others) {
            const double byDistance = (&other == &m_others.front() ? 1 : 0) - other.closeness / total;
            if (std::abs(byDistance) < 1e-4 || other.sinhDistance < 1e-12)
                continue;
            // The gradient of the distance, already scaled by the inverse of the metric.
            const double room = other.point[m_dimensions];
            const double common = rate * byDistance / other.sinhDistance;
            const double childGain = common * childRoom / room;
            const double otherGain = common * room / childRoom;
            const double otherKeeps = 1 - common * other.squaredGap / childRoom;
            outward += common * other.squaredGap / room;
            for (std::size_t axis = 0; axis < m_dimensions; ++axis) {
                const double gap = child[axis] - other.point[axis];
                m_pull[axis] += childGain * gap;
                other.point[axis] = otherKeeps * other.point[axis] + otherGain * gap;
            }
            keepInside(other.point);
        }
        for (std::size_t axis = 0; axis < m_dimensions; ++axis)
            child[axis] = (1 - outward) * child[axis] - m_pull[axis];
        keepInside(child);
    }

    const IsaGraph &m_graph;
    const EmbeddingOptions &m_options;
    std::size_t m_dimensions;
    EdgeSampler m_sampler;
    SeededRandom m_random;
    std::vector<double> m_points;
    /// The true parent first.
    std::vector<Other> m_others;
    std::vector<double> m_pull;
};

} // namespace

Embedding trainPoincare(const IsaGraph &graph, const EmbeddingOptions &options)
{
    PoincareTrainer trainer(graph, options);
    options.runInRounds(graph, std::bind_front(&PoincareTrainer::train, &trainer),
                        [&trainer] { return trainer.embedding(); });
    return trainer.embedding();
}

} // namespace semascope::taxonomy
