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
    explicit TreeViewpoint(std::shared_ptr<const Taxonomy> shared);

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

    /// How the fan of a term on the path to the focus is opened.
    struct Opening
    {
        double fan = 0;
        /// The angle left free on each side of the next term on the path, and the sinh of the edge to that.
        double gap = 0;
        double length = 0;
    };

    /// The layout for one focus: the path down to it, and an opening for each term of that.
    struct Pose
    {
        std::vector<TermId> path;
        std::vector<Opening> openings;
    };

    void prepareFlight(const std::vector<TermId> &oldPath) override;
    void fill(Scene &scene, double leastScale) const override;
    std::optional<DiskPoint> positionOf(TermId term) const override { return frameOf(term).position(); }

    void arrangeFan(TermId parent);
    double openFan(TermId term) const;
    Pose poseFor(const std::vector<TermId> &path) const;
    Step stepUnder(const Pose &pose, TermId term) const;
    /// From the parent's frame to the term's, at this moment of the flight.
    Isometry stepTo(TermId term) const;
    Isometry frameOf(TermId term) const;
    void addSubtrees(Scene &scene, int index, const Isometry &frame, TermId except, double leastScale) const;

    std::vector<Slot> m_slots;
    Pose m_pose;
    Pose m_oldPose;
    double m_flight = 1;
    Isometry m_flightStart;
    /// The viewer's position is kept as the frame of a term nearby.
    TermId m_anchor;
    Isometry m_anchorFrame;
};

} // namespace semascope::taxonomy
