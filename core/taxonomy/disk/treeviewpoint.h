#pragma once

#include "scene.h"

namespace semascope::taxonomy {

/// The tree, laid out so that each term's children fan out from it, the weightiest nearest. The fans of the
/// focus and of its ancestors are opened wide.
///
/// A term's place is known only as a step from its parent's, and a scene is built outwards from the term
/// nearest to the viewer. So a frame costs what is visible, and no depth exhausts the precision of a double.
class TreeViewpoint : public Viewpoint
{
public:
    explicit TreeViewpoint(std::shared_ptr<const Taxonomy> taxonomy);

    void setFlight(double share) override;
    void move(const Isometry &motion) override;

private:
    /// A term's place in its parent's fan.
    struct Slot
    {
        /// From -1 to 1.
        float across = 0;
        /// How far out it must stand, in a fan one radian wide to each side, to have room.
        float reach = 0;
    };

    struct Step
    {
        double angle = 0;
        double sinhLength = 0;
    };

    void prepareFlight(const std::vector<TermId> &oldPath) override;
    void fill(Scene &scene, double leastScale) const override;
    std::optional<DiskPoint> positionOf(TermId term) const override { return frameOf(term).position(); }

    void arrangeFan(TermId parent);
    double openFan(TermId term) const;
    Step stepUnder(const std::vector<TermId> &path, TermId term) const;
    /// From the parent's frame to the term's, at this moment of the flight.
    Isometry stepTo(TermId term) const;
    Isometry frameOf(TermId term) const;
    void addSubtrees(Scene &scene, int index, const Isometry &frame, TermId except, double leastScale) const;

    std::vector<Slot> m_slots;
    std::vector<TermId> m_oldPath;
    double m_flight = 1;
    Isometry m_flightStart;
    /// The viewer's position is kept as the frame of a term nearby.
    TermId m_anchor;
    Isometry m_anchorFrame;
};

} // namespace semascope::taxonomy
