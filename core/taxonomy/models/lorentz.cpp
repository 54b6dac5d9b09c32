#include "lorentz.h"

#include "sampling.h"
#include "trainers.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace lorentz {
namespace {

constexpr double Width = 2 * ConeConstant;
/// At Width itself the aperture's gradient is infinite.
constexpr double LeastLength = 1.05 * Width;
constexpr double GreatestLength = 1e5;
constexpr double LongestStep = 1;

double spatialDot(Point first, Point second)
{
    return std::transform_reduce(first.begin() + 1, first.end(), second.begin() + 1, 0.0);
}

/// What the energy and its gradient share.
struct ConeAngle
{
    ConeAngle(Point child, Point parent)
        : product(spatialDot(child, parent) - child[0] * parent[0]),
          sinhRadius(std::sqrt(parent[0] * parent[0] - 1)),
          sinhDistance(std::sqrt(std::max(product * product - 1, 1e-12))),
          cosine(std::clamp((child[0] + parent[0] * product) / (sinhRadius * sinhDistance), -1 + 1e-12,
                            1 - 1e-12))
    {
    }

    double product;
    double sinhRadius;
    double sinhDistance;
    double cosine;
};

/// A step against the Euclidean gradient `along * J other + upward * e0`, which leads to
/// `own * point + toOther * other`, leaving aside component 0.
struct Move
{
    Move(double height, double otherHeight, double product, double along, double upward, double rate)
    {
        const double normal = along * product + upward * height;
        const double squaredLength =
            normal * normal - along * along + 2 * along * upward * otherHeight - upward * upward;
        const double gradientLength = std::sqrt(std::max(squaredLength, 0.0));
        const double length = std::min(std::abs(rate) * gradientLength, LongestStep);
        if (length < 1e-12)
            return;
        const double factor = -std::copysign(std::sinh(length), rate) / gradientLength;
        own = std::cosh(length) + factor * normal;
        toOther = factor * along;
    }

    double own = 1;
    double toOther = 0;
};

void settle(std::span<double> point)
{
    const double length = std::sqrt(spatialDot(point, point));
    const double kept = std::clamp(length, LeastLength, GreatestLength);
    for (std::size_t axis = 1; kept != length && axis < point.size(); ++axis)
        point[axis] = length > 0 ? point[axis] * kept / length : kept * (axis == 1);
    point[0] = std::sqrt(1 + kept * kept);
}

} // namespace

double coneEnergy(Point child, Point parent)
{
    const ConeAngle angle(child, parent);
    return std::max(0.0, std::acos(angle.cosine) - std::asin(std::min(1.0, Width / angle.sinhRadius)));
}

void descend(std::span<double> child, std::span<double> parent, double rate)
{
    const auto [z, s, r, c] = ConeAngle(child, parent);
    const double byCosine = -1 / std::sqrt(1 - c * c);
    const double along = byCosine * (parent[0] / (s * r) - c * z / (r * r));
    const double widening = Width * parent[0] / (s * s * std::sqrt(s * s - Width * Width));
    const Move ofChild(child[0], parent[0], z, along, byCosine / (s * r), rate);
    const Move ofParent(parent[0], child[0], z, along,
                        byCosine * (z / (s * r) - c * parent[0] / (s * s)) + widening, rate);
    for (std::size_t axis = 1; axis < child.size(); ++axis) {
        const double before = child[axis];
        child[axis] = ofChild.own * before + ofChild.toOther * parent[axis];
        parent[axis] = ofParent.own * parent[axis] + ofParent.toOther * before;
    }
    settle(child);
    settle(parent);
}

} // namespace lorentz

Embedding trainConesWithMargin(const IsaGraph &graph, const EmbeddingOptions &options)
{
    constexpr double BaseRate = 0.1;
    const auto dimensions = std::size_t(options.dimensions);
    const EdgeSampler sampler(graph);
    SeededRandom random(options.seed);
    std::vector<double> points;
    points.reserve(graph.termCount() * (dimensions + 1));
    for (TermId term = 0; term < graph.termCount(); ++term) {
        points.push_back(std::cosh(1));
        for (const double coordinate : random.direction(dimensions))
            points.push_back(coordinate * std::sinh(1));
    }
    const auto pointOf = [&](TermId term) {
        return std::span(points).subspan(term * (dimensions + 1), dimensions + 1);
    };

    const auto train = [&](qint64 draws, double done) {
        const double rate = BaseRate * options.rate * (1 - 0.9 * done);
        for (; draws > 0; --draws) {
            const IsaEdge &edge = sampler.edge(random);
            const std::span<double> child = pointOf(edge.child);
            if (lorentz::coneEnergy(child, pointOf(edge.parent)) > 0)
                lorentz::descend(child, pointOf(edge.parent), rate);
            for (int negative = 0; negative < options.negatives; ++negative) {
                const TermId other = sampler.falseParent(random);
                if (other == edge.child || other == edge.parent)
                    continue;
                if (const double energy = lorentz::coneEnergy(child, pointOf(other));
                    energy > 0 && energy < options.margin)
                    lorentz::descend(child, pointOf(other), -rate);
            }
        }
    };
    const auto snapshot = [&] {
        Embedding result(graph.termCount(), dimensions);
        for (TermId term = 0; term < result.size(); ++term)
            result.setPoint(term, pointOf(term).subspan(1), std::acosh(pointOf(term)[0]));
        return result;
    };
    options.runInRounds(graph, train, snapshot);
    return snapshot();
}

} // namespace semascope::taxonomy
