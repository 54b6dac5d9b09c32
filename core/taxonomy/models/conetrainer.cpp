#include "sampling.h"
#include "trainers.h"

#include <Eigen/Core>
#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

namespace semascope::taxonomy {
namespace {

constexpr float LeastRadius = 0.22F;
constexpr float GreatestRadius = 6;
constexpr float Steepness = 8;
constexpr float DirectionRate = 1;
constexpr float RefiningDirectionRate = 0.002F;
constexpr float RadiusRate = 0.1F;
/// In this many draws out of ten, the edge reversed is a false one too.
constexpr std::uint32_t ReversedTenths = 3;
/// And in this many, the parent's own undisputed parent is a true one.
constexpr std::uint32_t TransitiveTenths = 2;
/// A pair that the model has this nearly right is not worth a step.
constexpr float NegligibleError = 0.002F;

class ConeTrainer
{
public:
    ConeTrainer(const IsaGraph &graph, const EmbeddingOptions &options)
        : m_graph(graph), m_options(options), m_sampler(graph), m_random(options.seed),
          m_directions(Eigen::MatrixXf::Zero((options.dimensions + 3) / 4 * 4, graph.termCount())),
          m_points(graph.termCount())
    {
        for (TermId term = 0; term < graph.termCount(); ++term) {
            float *direction = m_directions.col(term).data();
            if (options.start)
                std::ranges::copy(options.start->direction(term), direction);
            else
                std::ranges::transform(m_random.direction(std::size_t(options.dimensions)), direction,
                                       [](double x) { return float(x); });
            m_points[term].setRadius(options.start ? options.start->radius(term) : 1);
            for (const IsaEdge &edge : graph.edgesUp(term)) {
                if (2 * edge.count > graph.countAsChild(term) && !options.isGraphComplete)
                    m_points[term].undisputedParent = edge.parent;
            }
        }
    }

    void train(qint64 draws, double done)
    {
        m_rate = float(m_options.rate * (1 - 0.9 * done));
        // The points of a large graph are not in the cache, so each draw's are fetched during the one before.
        std::vector<TermId> current = draw({});
        std::vector<TermId> next;
        for (; draws > 0; --draws) {
            next = draw(std::move(next));
            const TermId child = current[0];
            learn(child, current[1], 1);
            // In a small graph it would otherwise be drawn as a false parent again and again.
            const TermId grandparent = m_points[current[1]].undisputedParent;
            if (grandparent != NoTerm && grandparent != child && m_random.below(10) < TransitiveTenths)
                learn(child, grandparent, 1);
            for (const TermId other : std::span(current).subspan(2)) {
                if (other != child && other != current[1] && other != grandparent &&
                    (!m_options.isGraphComplete || m_graph.count(child, other) == 0))
                    learn(child, other, 0);
            }
            if (m_random.below(10) < ReversedTenths)
                learn(current[1], child, 0);
            std::swap(current, next);
        }
    }

    Embedding embedding() const
    {
        Embedding result(TermId(m_points.size()), std::size_t(m_options.dimensions));
        std::vector<double> direction(result.dimensions());
        for (TermId term = 0; term < result.size(); ++term) {
            std::copy_n(m_directions.col(term).data(), direction.size(), direction.begin());
            result.setPoint(term, direction, m_points[term].radius);
        }
        return result;
    }

private:
    struct alignas(32) Point
    {
        float radius = 0;
        float sinh = 0;
        float cosh = 0;
        float aperture = 0;
        /// Adagrad's sums of squared gradients.
        float directionSquares = 1e-8F;
        float radiusSquares = 1e-8F;
        /// The one that most of the term's mentions name.
        TermId undisputedParent = NoTerm;

        void setRadius(float value)
        {
            radius = std::clamp(value, LeastRadius, GreatestRadius);
            const float growth = std::exp(radius);
            sinh = (growth - 1 / growth) / 2;
            cosh = (growth + 1 / growth) / 2;
            aperture = std::asin(float(2 * ConeConstant) / sinh);
        }
    };

    /// The child, the parent, then the false parents.
    std::vector<TermId> draw(std::vector<TermId> terms)
    {
        const IsaEdge &edge = m_sampler.edge(m_random);
        terms = {edge.child, edge.parent};
        for (int negative = 0; negative < m_options.negatives; ++negative)
            terms.push_back(m_sampler.falseParent(m_random));
        for (const TermId term : terms) {
            hwy::Prefetch(&m_points[term]);
            for (Eigen::Index axis = 0; axis < m_directions.rows(); axis += 15)
                hwy::Prefetch(&m_directions(axis, term));
        }
        return terms;
    }

    void learn(TermId childTerm, TermId parentTerm, float truth)
    {
        Point &child = m_points[childTerm];
        Point &parent = m_points[parentTerm];
        auto childDirection = m_directions.col(childTerm);
        auto parentDirection = m_directions.col(parentTerm);

        const float cosine = std::clamp(childDirection.dot(parentDirection), -0.999999F, 0.999999F);
        const float sine = std::sqrt(1 - cosine * cosine);
        const float childCoth = child.cosh / child.sinh;
        const float outward = cosine * parent.cosh - parent.sinh * childCoth;
        const float turn = std::atan2(sine, outward) - parent.aperture;
        const float error = truth - 1 / (1 + std::exp(Steepness * (turn - float(m_options.margin))));
        if (std::abs(error) < NegligibleError)
            return;

        // The derivatives of the loss by the cosine and by the two radii.
        const float scale = error / (sine * sine + outward * outward);
        const float byCosine = -scale * (outward * cosine / sine + sine * parent.cosh);
        const float byChild = -scale * sine * parent.sinh / (child.sinh * child.sinh);
        const auto width = float(2 * ConeConstant);
        const float byParent = error * width * parent.cosh /
                                   (parent.sinh * std::sqrt(parent.sinh * parent.sinh - width * width)) -
                               scale * sine * (cosine * parent.sinh - parent.cosh * childCoth);

        const float childStep = step(child, byCosine, sine, byChild);
        const float parentStep = step(parent, byCosine, sine, byParent);
        m_before = childDirection;
        childDirection = (1 + childStep * cosine) * childDirection - childStep * parentDirection;
        parentDirection = (1 + parentStep * cosine) * parentDirection - parentStep * m_before;
        childDirection *= 1 / childDirection.norm();
        parentDirection *= 1 / parentDirection.norm();
    }

    /// Moves the point along its radius, and returns how far to go along the sphere's tangent.
    float step(Point &point, float byCosine, float sine, float byRadius) const
    {
        point.radiusSquares += byRadius * byRadius;
        point.setRadius(point.radius - m_rate * RadiusRate * byRadius / std::sqrt(point.radiusSquares));
        point.directionSquares += byCosine * byCosine * sine * sine;
        return m_rate * (m_options.start ? RefiningDirectionRate : DirectionRate) * byCosine /
               std::sqrt(point.directionSquares);
    }

    const IsaGraph &m_graph;
    const EmbeddingOptions &m_options;
    EdgeSampler m_sampler;
    SeededRandom m_random;
    /// A column for each term, padded with zeros to whole vector registers.
    Eigen::MatrixXf m_directions;
    std::vector<Point> m_points;
    Eigen::VectorXf m_before;
    float m_rate = 1;
};

} // namespace

void EmbeddingOptions::runInRounds(const IsaGraph &graph, const std::function<void(qint64, double)> &train,
                                   const std::function<Embedding()> &snapshot) const
{
    constexpr qint64 Rounds = 400;
    const qint64 draws = epochs * std::ssize(graph.edges());
    for (qint64 round = 0; round < Rounds; ++round) {
        const double done = double(round) / Rounds;
        if (observe)
            observe(done, snapshot);
        train(draws * (round + 1) / Rounds - draws * round / Rounds, done);
    }
}

Embedding trainCones(const IsaGraph &graph, const EmbeddingOptions &options)
{
    ConeTrainer trainer(graph, options);
    options.runInRounds(graph, std::bind_front(&ConeTrainer::train, &trainer),
                        [&trainer] { return trainer.embedding(); });
    return trainer.embedding();
}

} // namespace semascope::taxonomy
