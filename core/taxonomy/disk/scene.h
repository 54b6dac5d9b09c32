#pragma once

#include "isometry.h"
#include "taxonomy.h"

namespace semascope::taxonomy {

/// What is to be drawn on the disk in one frame. Only what is large enough to see is in it.
struct Scene
{
    static constexpr int NoBranch = -1;

    struct Node
    {
        TermId term = 0;
        DiskPoint position;
        /// How large it looks, from 1 down.
        double scale = 1;
        /// Terms of one branch have one colour. The path to the root has none.
        int branch = NoBranch;
        bool isUnderFocus = false;
        /// One of the focus's other hypernyms, which is shown however far away it is.
        bool isRelative = false;
    };

    struct Edge
    {
        /// Indices into the nodes.
        int child = 0;
        int parent = 0;
        /// Null for an edge to the top, where that is no term.
        const Link *link = nullptr;
        bool isInTree = true;
    };

    TermId focus = NoTerm;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// The corners of the focus's cone, if it has one: its apex, and where its sides meet the rim.
    std::vector<DiskPoint> cone;

    /// -1 if the term is not shown.
    int indexOf(TermId term) const;
};

/// A way of placing a taxonomy in the hyperbolic plane, and where the viewer is in it.
class Viewpoint
{
public:
    explicit Viewpoint(std::shared_ptr<const Taxonomy> taxonomy) : m_taxonomy(std::move(taxonomy)) {}
    Q_DISABLE_COPY_MOVE(Viewpoint)
    virtual ~Viewpoint() = default;

    const Taxonomy &taxonomy() const { return *m_taxonomy; }
    TermId focus() const { return m_path.back(); }

    /// Makes \a term the focus. The picture stays as it is until setFlight() moves it.
    void beginFlight(TermId term);
    /// From 0 at the start of the flight to 1 at its end.
    virtual void setFlight(double share) = 0;
    /// Moves the whole plane.
    virtual void move(const Isometry &motion) = 0;

    /// Leaves out what would look smaller than \a leastScale. The \a chosen link is always in it.
    Scene scene(double leastScale, const Link *chosen = nullptr) const;

protected:
    virtual void prepareFlight(const std::vector<TermId> &oldPath) = 0;
    /// Adds the nodes, and the edges of the tree.
    virtual void fill(Scene &scene, double leastScale) const = 0;
    virtual std::optional<DiskPoint> positionOf(TermId term) const = 0;

    /// From the top down to the focus.
    const std::vector<TermId> &path() const { return m_path; }
    bool isOn(const std::vector<TermId> &path, TermId term) const
    {
        return m_taxonomy->depth(term) < path.size() && path[m_taxonomy->depth(term)] == term;
    }
    Scene::Node nodeFor(TermId term, DiskPoint position, double scale) const;

private:
    int include(Scene &scene, TermId term) const;
    void addLink(Scene &scene, const Link &link) const;

    std::shared_ptr<const Taxonomy> m_taxonomy;
    std::vector<TermId> m_path{m_taxonomy->top()};
};

/// Appends points along the geodesic, both ends included, that stray from it by less than \a tolerance.
void traceGeodesic(DiskPoint from, DiskPoint to, double tolerance, std::vector<DiskPoint> &points);

} // namespace semascope::taxonomy
