#pragma once

#include "scene.h"
#include "trainers.h"

namespace semascope::taxonomy {

/// By a taxonomy's term: where it is in a two-dimensional embedding, if it is there.
using PlanePoints = std::vector<std::optional<DiskPoint>>;

/// The source's own points, if it has them in two dimensions.
std::optional<PlanePoints> storedPlanePoints(const Taxonomy &taxonomy);

/// Trains entailment cones in two dimensions on the taxonomy's tree. \a observe is called all along with the
/// share done and a way to get the points as they are then.
PlanePoints
trainPlanePoints(const Taxonomy &taxonomy, std::uint64_t seed,
                 const std::function<void(double, const std::function<PlanePoints()> &)> &observe);

/// The terms where an embedding has put them, with the focus's cone.
class EmbeddingViewpoint : public Viewpoint
{
public:
    EmbeddingViewpoint(std::shared_ptr<const Taxonomy> shared, PlanePoints points);

    void setPoints(PlanePoints points) { m_points = std::move(points); }

    void setFlight(double share) override { m_frame = m_flightStart.towards(m_flightEnd, share); }
    void move(const Isometry &motion) override;

private:
    void prepareFlight(const std::vector<TermId> &oldPath) override;
    void fill(Scene &scene, double leastScale) const override;
    std::optional<DiskPoint> positionOf(TermId term) const override;
    std::vector<DiskPoint> coneOfFocus() const;

    PlanePoints m_points;
    /// The terms, the weightiest first.
    std::vector<TermId> m_order;
    Isometry m_frame;
    Isometry m_flightStart;
    Isometry m_flightEnd;
};

} // namespace semascope::taxonomy
