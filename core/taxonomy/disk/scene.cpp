#include "scene.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

/// Of the focus's links outside the tree, so many of each status are drawn. The evidence lists them all.
constexpr int ShownKeptLinks = 5;
constexpr int ShownOtherLinks = 2;

} // namespace

int Scene::indexOf(TermId term) const
{
    const auto found = std::ranges::find(nodes, term, &Node::term);
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

void Viewpoint::beginFlight(TermId term)
{
    prepareFlight(std::exchange(m_path, m_taxonomy->pathTo(term)));
}

Scene::Node Viewpoint::nodeFor(TermId term, DiskPoint position, double scale) const
{
    Scene::Node node{term, position, scale};
    TermId fork = term;
    for (; !isOn(m_path, fork); fork = m_taxonomy->parent(fork))
        node.branch = int(m_taxonomy->rank(fork));
    node.isUnderFocus = fork == focus();
    return node;
}

int Viewpoint::include(Scene &scene, TermId term) const
{
    int index = scene.indexOf(term);
    if (const std::optional<DiskPoint> position = index < 0 ? positionOf(term) : std::nullopt) {
        index = int(scene.nodes.size());
        scene.nodes.push_back(nodeFor(term, *position, std::max(0.0, 1 - std::norm(*position))));
    }
    return index;
}

void Viewpoint::addLink(Scene &scene, const Link &link) const
{
    const int child = include(scene, link.child);
    const int parent = include(scene, link.parent);
    if (child < 0 || parent < 0 || std::ranges::count(scene.edges, &link, &Scene::Edge::link) > 0)
        return;
    scene.nodes[std::size_t(child)].isRelative = true;
    scene.nodes[std::size_t(parent)].isRelative = true;
    scene.edges.push_back({child, parent, &link, m_taxonomy->isInTree(link)});
}

Scene Viewpoint::scene(double leastScale, const Link *chosen) const
{
    Scene scene{focus()};
    fill(scene, leastScale);
    if (scene.indexOf(focus()) >= 0) {
        std::vector<const Link *> others;
        for (const Link &link : m_taxonomy->linksUp(focus())) {
            // An ancestor is on the path already, and a line to it would say nothing new.
            if (!link.isKept() || !isOn(m_path, link.parent))
                others.push_back(&link);
        }
        std::ranges::stable_sort(others, std::greater(), [](const Link *link) {
            return std::tuple(link->isAccepted || link->objection == Objection::User, link->count,
                              link->confidence);
        });
        QVarLengthArray<int, 4> room{ShownKeptLinks, ShownOtherLinks, ShownKeptLinks, ShownOtherLinks};
        for (const Link *link : others) {
            if (room[int(link->status())]-- > 0)
                addLink(scene, *link);
        }
    }
    if (chosen)
        addLink(scene, *chosen);
    return scene;
}

void traceGeodesic(DiskPoint from, DiskPoint to, double tolerance, std::vector<DiskPoint> &points)
{
    // The arc leaves each end at this angle to the chord.
    const std::complex<double> lean = 1.0 - std::conj(from) * to;
    const double bend = std::atan2(lean.imag(), lean.real());
    const DiskPoint chord = to - from;
    const double sag = std::sqrt(std::norm(chord)) * std::abs(bend) / 4;
    const int pieces = std::clamp(int(std::ceil(std::sqrt(sag / tolerance))), 1, 64);
    points.push_back(from);
    if (pieces > 1) {
        const std::complex<double> turn = std::polar(1.0, 2 * bend / pieces);
        DiskPoint piece = chord * std::polar(std::sin(bend / pieces) / std::sin(bend), bend / pieces - bend);
        for (int index = 1; index < pieces; ++index, piece *= turn)
            points.push_back(points.back() + piece);
    }
    points.push_back(to);
}

} // namespace semascope::taxonomy
