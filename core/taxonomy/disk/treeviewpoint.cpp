#include "treeviewpoint.h"

#include <algorithm>
#include <numbers>

namespace semascope::taxonomy {
namespace {

using std::numbers::pi;

/// Half the angle of a fan, at most.
constexpr double WidestOpenFan = 2.35;
constexpr double WidestClosedFan = 0.85;
/// The sinh of the shortest edge.
constexpr double OpenLength = 1.0;
constexpr double ClosedLength = 0.7;
constexpr double PathLength = 0.8;
/// How much of its turns the path to the focus keeps. With all, it can curl back and lay other branches over
/// the focus.
constexpr double PathBend = 0.2;
/// The width that a leaf needs, and that the largest subtree is granted.
constexpr double LeafRoom = 0.15;
constexpr double SubtreeRoom = 0.5;
constexpr double RankStep = 9;
constexpr double RankPower = 1.55;
/// A flight from further away starts at this distance.
constexpr double LongestFlight = 5;

/// Later children stand further out, where there is more room.
double remoteness(std::size_t rank)
{
    return std::pow(1 + double(rank) / RankStep, RankPower);
}

double closedFan(std::size_t children)
{
    return std::min(WidestClosedFan, 0.3 * std::sqrt(children));
}

} // namespace

TreeViewpoint::TreeViewpoint(std::shared_ptr<const Taxonomy> shared)
    : Viewpoint(std::move(shared)), m_slots(taxonomy().idCount()), m_pose(poseFor(path())),
      m_anchor(taxonomy().top())
{
    for (TermId term = 0; term < taxonomy().idCount(); ++term) {
        if (!taxonomy().children(term).empty())
            arrangeFan(term);
    }
}

void TreeViewpoint::arrangeFan(TermId parent)
{
    const std::span<const TermId> children = taxonomy().children(parent);
    std::vector<double> widths;
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t rank = 0; rank < children.size(); ++rank) {
        const double fullness = 1 - std::pow(taxonomy().subtreeSize(children[rank]), -0.3);
        widths.push_back(std::lerp(LeafRoom, SubtreeRoom, fullness) / remoteness(rank));
        // Steps of the golden ratio spread the near ones evenly among the far ones, as in a sunflower.
        order.emplace_back(std::fmod(0.5 + double(rank) * std::numbers::phi, 1), rank);
    }
    std::ranges::sort(order);
    const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
    double before = 0;
    for (const auto &[key, rank] : order) {
        m_slots[children[rank]] = {float((2 * before + widths[rank]) / total - 1),
                                   float(total / 2 * remoteness(rank))};
        before += widths[rank];
    }
}

double TreeViewpoint::openFan(TermId term) const
{
    if (term == taxonomy().top())
        return pi;
    return std::min(WidestOpenFan, 0.6 * std::sqrt(taxonomy().children(term).size()));
}

TreeViewpoint::Pose TreeViewpoint::poseFor(const std::vector<TermId> &path) const
{
    Pose pose{path};
    // An ancestor's other children stand aside, to leave the way to the focus clear.
    for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
        const bool isParent = depth + 2 == path.size();
        const double focusFan = isParent ? openFan(path.back()) : 0;
        const double length = PathLength + 0.25 * focusFan * focusFan;
        const double seenFromParent =
            2 * std::atan(std::tan(focusFan / 2) / (length + std::hypot(1, length)));
        const double gap = isParent ? 0.45 + seenFromParent : 1.1;
        pose.openings.push_back({std::min(openFan(path[depth]), (depth == 0 ? pi : 2.7) - gap), gap, length});
    }
    pose.openings.push_back({openFan(path.back())});
    return pose;
}

TreeViewpoint::Step TreeViewpoint::stepUnder(const Pose &pose, TermId term) const
{
    const TermId parent = taxonomy().parent(term);
    const Slot &slot = m_slots[term];
    if (!isOn(pose.path, parent)) {
        const double fan = closedFan(taxonomy().children(parent).size());
        return {fan * slot.across, ClosedLength + slot.reach / fan};
    }
    const std::size_t depth = taxonomy().depth(parent);
    const auto [fan, gap, length] = pose.openings[depth];
    if (parent == pose.path.back())
        return {fan * slot.across, OpenLength + slot.reach / fan};
    const TermId next = pose.path[depth + 1];
    const double way = m_slots[next].across;
    const double turn = PathBend * way;
    if (term == next)
        return {fan * turn, length};
    // The siblings on the side that the path has leant into close ranks.
    const double side = slot.across < way ? -1 : 1;
    const double squeeze = std::min(1.0, (1 - side * turn) / std::max(1 - side * way, 1e-6));
    return {fan * (turn + (slot.across - way) * squeeze) + side * gap,
            ClosedLength + slot.reach / (fan * squeeze)};
}

Isometry TreeViewpoint::stepTo(TermId term) const
{
    Step step = stepUnder(m_pose, term);
    if (m_flight < 1) {
        const Step old = stepUnder(m_oldPose, term);
        step = {std::lerp(old.angle, step.angle, m_flight),
                old.sinhLength * std::pow(step.sinhLength / old.sinhLength, m_flight)};
    }
    return Isometry::step(step.angle, step.sinhLength);
}

Isometry TreeViewpoint::frameOf(TermId term) const
{
    // Far out only the direction matters, and going on would overflow.
    constexpr double Vanishing = 1e-12;
    const std::vector<TermId> down = taxonomy().pathTo(term);
    Isometry frame = m_anchorFrame;
    TermId at = m_anchor;
    for (; !isOn(down, at) && frame.scale() > Vanishing; at = taxonomy().parent(at))
        frame = frame * stepTo(at).inverse();
    for (std::size_t depth = taxonomy().depth(at) + 1; depth < down.size() && frame.scale() > Vanishing;
         ++depth)
        frame = frame * stepTo(down[depth]);
    return frame;
}

void TreeViewpoint::prepareFlight(const std::vector<TermId> &oldPath)
{
    m_oldPose = poseFor(oldPath);
    m_pose = poseFor(path());
    m_flight = 0;
    m_flightStart = frameOf(focus());
    if (m_flightStart.distance() > LongestFlight) {
        const double heading = std::arg(m_flightStart.position());
        m_flightStart = Isometry::step(heading, std::sinh(LongestFlight)) *
                        Isometry::step(2 * std::arg(m_flightStart.a) - heading, 0);
    }
    setFlight(0);
}

void TreeViewpoint::setFlight(double share)
{
    // It ends with the focus at the centre and its parent to the left.
    m_flight = share;
    m_anchor = focus();
    m_anchorFrame = share < 1 ? m_flightStart.towards({}, share) : Isometry();
}

void TreeViewpoint::move(const Isometry &motion)
{
    m_anchorFrame = (motion * m_anchorFrame).normalised();
    for (TermId before = NoTerm; before != m_anchor;) {
        before = m_anchor;
        const Isometry start = m_anchorFrame;
        const auto consider = [this](TermId term, const Isometry &frame) {
            if (frame.scale() > 1.001 * m_anchorFrame.scale()) {
                m_anchor = term;
                m_anchorFrame = frame;
            }
        };
        if (before != taxonomy().top())
            consider(taxonomy().parent(before), start * stepTo(before).inverse());
        if (const std::size_t depth = taxonomy().depth(before) + 1;
            isOn(path(), before) && depth < path().size())
            consider(path()[depth], start * stepTo(path()[depth]));
        for (const TermId child : taxonomy().children(before)) {
            const Isometry step = stepTo(child);
            // More than twice as far from the anchor as the viewer is, and so are all that follow.
            if (step.scale() < start.scale() * start.scale() / 4)
                break;
            consider(child, start * step);
        }
    }
    // Nearly all of the plane is empty, and nobody should get lost there.
    constexpr double FurthestFromTree = 4;
    if (const double away = m_anchorFrame.distance(); away > FurthestFromTree)
        m_anchorFrame = m_anchorFrame.towards(Isometry::step(2 * std::arg(m_anchorFrame.a), 0),
                                              1 - FurthestFromTree / away);
}

void TreeViewpoint::fill(Scene &scene, double leastScale) const
{
    Isometry frame = m_anchorFrame;
    int below = -1;
    TermId cameFrom = NoTerm;
    for (TermId term = m_anchor;; cameFrom = std::exchange(term, taxonomy().parent(term))) {
        const int index = int(scene.nodes.size());
        scene.nodes.push_back(nodeFor(term, frame.position(), frame.scale()));
        if (below >= 0)
            scene.edges.push_back({below, index, taxonomy().link(cameFrom, term)});
        addSubtrees(scene, index, frame, cameFrom, leastScale);
        if (term == taxonomy().top() || frame.scale() < leastScale / 10)
            break;
        frame = frame * stepTo(term).inverse();
        below = index;
    }
}

void TreeViewpoint::addSubtrees(Scene &scene, int index, const Isometry &frame, TermId except,
                                double leastScale) const
{
    const Scene::Node parent = scene.nodes[std::size_t(index)];
    const auto add = [&](TermId child, const Isometry &childFrame) {
        Scene::Node node{child, childFrame.position(), childFrame.scale(), parent.branch,
                         parent.isUnderFocus};
        if (parent.branch == Scene::NoBranch)
            node = nodeFor(child, node.position, node.scale);
        const int added = int(scene.nodes.size());
        scene.nodes.push_back(node);
        scene.edges.push_back({added, index, taxonomy().link(child, parent.term)});
        addSubtrees(scene, added, childFrame, NoTerm, leastScale);
    };

    // The term on the path is nearer than its rank says, so it is dealt with apart.
    const std::size_t depth = taxonomy().depth(parent.term) + 1;
    const TermId onPath = isOn(path(), parent.term) && depth < path().size() ? path()[depth] : NoTerm;
    if (onPath != NoTerm && onPath != except && parent.scale >= leastScale)
        add(onPath, frame * stepTo(onPath));

    // A fan that faces away from the viewer only recedes. Around the viewer, a child may lie this side of its
    // parent by as much as the parent's own distance.
    const bool facesViewer = except != NoTerm || parent.term == m_anchor || parent.branch == Scene::NoBranch;
    // Of an ancestor's children, those far lighter than the one that the viewer is under are not looked at.
    const double nearestSibling = except == NoTerm ? 0 : stepTo(except).scale() / 2;
    const double leastStepScale =
        facesViewer ? leastScale * std::max(parent.scale, nearestSibling) / 4 : leastScale / parent.scale / 6;
    for (const TermId child : taxonomy().children(parent.term)) {
        if (child == except || child == onPath)
            continue;
        const Isometry step = stepTo(child);
        if (step.scale() < leastStepScale && !isOn(m_oldPose.path, child))
            break;
        if (const Isometry childFrame = frame * step; childFrame.scale() >= leastScale)
            add(child, childFrame);
    }
}

} // namespace semascope::taxonomy
