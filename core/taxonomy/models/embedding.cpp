#include "embedding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::taxonomy {
namespace {

double lengthOf(std::span<const double> vector)
{
    return std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
}

} // namespace

Embedding Embedding::load(BlobStore &blobs, const std::string &name, TermId terms)
{
    Embedding embedding;
    embedding.m_radii = blobs.readArray<float>(name + ".radii");
    if (embedding.isEmpty())
        return embedding;
    embedding.m_directions = blobs.readArray<float>(name + ".directions");
    requireIntact(embedding.size() == terms && !embedding.m_directions.empty() &&
                  embedding.m_directions.size() % terms == 0);
    const auto isFinite = [](float value) { return std::isfinite(value); };
    requireIntact(std::ranges::all_of(embedding.m_radii, isFinite) &&
                  std::ranges::all_of(embedding.m_directions, isFinite));
    embedding.m_dimensions = embedding.m_directions.size() / terms;
    return embedding;
}

void Embedding::store(BlobStore &blobs, const std::string &name) const
{
    blobs.appendArray(name + ".radii", m_radii);
    blobs.appendArray(name + ".directions", m_directions);
}

void Embedding::setPoint(TermId term, std::span<const double> direction, double radius)
{
    const double length = lengthOf(direction);
    for (std::size_t axis = 0; axis < m_dimensions; ++axis)
        m_directions[term * m_dimensions + axis] = float(length > 0 ? direction[axis] / length : axis == 0);
    m_radii[term] = float(radius);
}

std::vector<double> Embedding::ballPoint(TermId term) const
{
    std::vector<double> point(direction(term).begin(), direction(term).end());
    const double scale = std::tanh(radius(term) / 2.0) / lengthOf(point);
    for (double &coordinate : point)
        coordinate *= scale;
    return point;
}

void Embedding::setBallPoint(TermId term, std::span<const double> point)
{
    setPoint(term, point, 2 * std::atanh(std::min(lengthOf(point), 1 - 1e-9)));
}

double Embedding::separation(TermId first, TermId second) const
{
    // From the difference, which unlike a dot product keeps small angles.
    const float *x = direction(first).data();
    const float *y = direction(second).data();
    const auto squaredGap = [](float a, float b) { return (a - b) * (a - b); };
    return std::transform_reduce(x, x + m_dimensions, y, 0.0F, std::plus(), squaredGap) / 2.0;
}

double Embedding::distance(TermId first, TermId second) const
{
    const double a = radius(first);
    const double b = radius(second);
    return std::acosh(std::cosh(a - b) + std::sinh(a) * std::sinh(b) * separation(first, second));
}

double Embedding::aperture(TermId term) const
{
    return std::asin(std::min(1.0, 2 * ConeConstant / std::sinh(std::max<double>(radius(term), 1e-9))));
}

double Embedding::turnIntoCone(TermId child, TermId parent) const
{
    const double gap = std::min(separation(child, parent), 2.0);
    const double apex = radius(parent);
    const double outward =
        (1 - gap) * std::cosh(apex) - std::sinh(apex) / std::tanh(std::max<double>(radius(child), 1e-9));
    return std::atan2(std::sqrt(gap * (2 - gap)), outward) - aperture(parent);
}

double Embedding::poincareScore(TermId child, TermId parent) const
{
    // The paper weighs the difference of norms in the ball by 1,000, which lets it outweigh any distance.
    // Distances from the origin need no such factor.
    return radius(child) - radius(parent) - distance(child, parent);
}

} // namespace semascope::taxonomy
