#pragma once

#include "blobstore.h"
#include "terms.h"

namespace semascope::taxonomy {

/// Ganea's K, which sets how wide cones are.
constexpr double ConeConstant = 0.1;

/// A point of hyperbolic space for each term, held as a unit direction and a distance from the origin. Unlike
/// coordinates in the ball, these lose no precision far out.
class Embedding
{
public:
    Embedding() = default;
    Embedding(TermId terms, std::size_t dimensions)
        : m_dimensions(dimensions), m_directions(terms * dimensions), m_radii(terms)
    {
    }

    /// Empty if none was stored under that name.
    static Embedding load(BlobStore &blobs, const std::string &name, TermId terms);
    void store(BlobStore &blobs, const std::string &name) const;

    bool isEmpty() const { return m_radii.empty(); }
    TermId size() const { return TermId(m_radii.size()); }
    std::size_t dimensions() const { return m_dimensions; }

    std::span<const float> direction(TermId term) const
    {
        return {m_directions.data() + term * m_dimensions, m_dimensions};
    }
    float radius(TermId term) const { return m_radii[term]; }
    /// \a direction may have any length.
    void setPoint(TermId term, std::span<const double> direction, double radius);

    /// In the Poincaré ball, whose points are shorter than 1.
    std::vector<double> ballPoint(TermId term) const;
    void setBallPoint(TermId term, std::span<const double> point);

    double distance(TermId first, TermId second) const;
    /// Half the angle of the term's cone.
    double aperture(TermId term) const;
    /// The turn, in radians, that would bring \a child to the edge of the cone of \a parent; below 0 inside.
    double turnIntoCone(TermId child, TermId parent) const;
    /// Nickel and Kiela's: near, and the parent nearer to the origin.
    double poincareScore(TermId child, TermId parent) const;

private:
    /// 1 less the cosine between two directions.
    double separation(TermId first, TermId second) const;

    std::size_t m_dimensions = 0;
    std::vector<float> m_directions;
    std::vector<float> m_radii;
};

} // namespace semascope::taxonomy
