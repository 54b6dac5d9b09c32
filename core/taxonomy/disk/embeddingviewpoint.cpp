#include "embeddingviewpoint.h"

#include "sampling.h"

#include <algorithm>
#include <numbers>

namespace semascope::taxonomy {
namespace {

/// Beyond this many in sight, the lesser terms are left out.
constexpr std::size_t MaxEmbeddedNodes = 2000;
constexpr std::size_t MaxEmbeddedEdges = 250;
constexpr qint64 PlaneDraws = 1'000'000;
constexpr qint64 MaxPlaneDraws = 8'000'000;
constexpr std::uint32_t MaxAncestorsLearnt = 20;
/// No cone holds more of the circle. Trying to would only drag all terms to one side.
constexpr double WidestLearnableShare = 0.35;

/// On a circle, terms cannot get past each other, so from a random start the branches would stay entangled.
/// This gives each subtree an arc of its own, the further out the smaller it is.
Embedding untangledStart(const Taxonomy &taxonomy, std::uint64_t seed)
{
    SeededRandom random(seed);
    Embedding start(taxonomy.idCount(), 2);
    const double anglePerTerm = 2 * std::numbers::pi / taxonomy.subtreeSize(taxonomy.top());
    for (std::vector<std::pair<TermId, double>> pending{{taxonomy.top(), 0}}; !pending.empty();) {
        auto [term, from] = pending.back();
        pending.pop_back();
        const double middle = from + anglePerTerm * taxonomy.subtreeSize(term) / 2;
        const double smallness = 1 - std::log(taxonomy.subtreeSize(term)) / std::log1p(taxonomy.size());
        start.setPoint(term, std::array{std::cos(middle), std::sin(middle)},
                       0.1 + smallness * smallness * (2.4 + 0.6 * random.symmetric()));
        from += anglePerTerm / 2;
        for (const TermId child : taxonomy.children(term))
            pending.emplace_back(child,
                                 std::exchange(from, from + anglePerTerm * taxonomy.subtreeSize(child)));
    }
    return start;
}

PlanePoints planePointsOf(const Embedding &embedding, const Taxonomy &taxonomy)
{
    PlanePoints points(taxonomy.idCount());
    for (TermId term = 0; term < embedding.size(); ++term) {
        if (taxonomy.isTerm(term)) {
            const std::span<const float> direction = embedding.direction(term);
            points[term] = std::polar(std::tanh(embedding.radius(term) / 2.0),
                                      std::atan2(double(direction[1]), double(direction[0])));
        }
    }
    return points;
}

} // namespace

std::optional<PlanePoints> storedPlanePoints(const Taxonomy &taxonomy)
{
    const ModelSet &models = taxonomy.source().models.loaded();
    for (const Embedding *embedding : {&models.cones, &models.poincare}) {
        if (embedding->dimensions() == 2)
            return planePointsOf(*embedding, taxonomy);
    }
    return std::nullopt;
}

PlanePoints trainPlanePoints(const Taxonomy &taxonomy, std::uint64_t seed,
                             const std::function<void(double, const std::function<PlanePoints()> &)> &observe)
{
    Lexicon numbers;
    std::vector<IsaEdge> edges;
    for (TermId term = 0; term < taxonomy.idCount(); ++term) {
        numbers.intern(std::to_string(term));
        TermId above = taxonomy.parent(term);
        for (std::uint32_t steps = 0; taxonomy.isTerm(above) && steps < MaxAncestorsLearnt; ++steps) {
            if (taxonomy.subtreeSize(above) <= WidestLearnableShare * taxonomy.size() ||
                (steps == 0 && taxonomy.children(term).empty()))
                edges.push_back({term, above, 1});
            above = taxonomy.parent(above);
        }
    }
    const IsaGraph graph(std::move(numbers), std::move(edges));
    const Embedding start = untangledStart(taxonomy, seed);
    if (graph.edges().empty())
        return planePointsOf(start, taxonomy);

    const qint64 size = std::ssize(graph.edges());
    const qint64 draws = std::clamp(30 * size, std::min(PlaneDraws, 2000 * size), MaxPlaneDraws);
    EmbeddingOptions options{.dimensions = 2,
                             .epochs = int(std::max<qint64>(1, draws / size)),
                             .negatives = 2,
                             .rate = 0.6,
                             .seed = seed,
                             .margin = 0.1,
                             .isGraphComplete = true,
                             .start = &start};
    options.observe = [&](double done, const std::function<Embedding()> &snapshot) {
        observe(done, [&] { return planePointsOf(snapshot(), taxonomy); });
    };
    return planePointsOf(trainCones(graph, options), taxonomy);
}

EmbeddingViewpoint::EmbeddingViewpoint(std::shared_ptr<const Taxonomy> shared, PlanePoints points)
    : Viewpoint(std::move(shared)), m_points(std::move(points))
{
    for (TermId term = 0; term < taxonomy().idCount(); ++term) {
        if (taxonomy().isTerm(term))
            m_order.push_back(term);
    }
    std::ranges::stable_sort(m_order, std::greater(),
                             [this](TermId term) { return taxonomy().weight(term); });
}

void EmbeddingViewpoint::prepareFlight(const std::vector<TermId> &)
{
    m_flightStart = m_frame;
    m_flightEnd = m_points[focus()] ? Isometry::slide(*m_points[focus()]).inverse() : Isometry();
}

void EmbeddingViewpoint::move(const Isometry &motion)
{
    constexpr double FurthestFromOrigin = 16;
    if (const Isometry moved = (motion * m_frame).normalised(); moved.distance() < FurthestFromOrigin)
        m_frame = moved;
}

std::optional<DiskPoint> EmbeddingViewpoint::positionOf(TermId term) const
{
    return m_points[term] ? std::optional(m_frame(*m_points[term])) : std::nullopt;
}

void EmbeddingViewpoint::fill(Scene &scene, double leastScale) const
{
    QHash<TermId, int> indices;
    const auto add = [&](TermId term, DiskPoint position) {
        indices.insert(term, int(scene.nodes.size()));
        scene.nodes.push_back(nodeFor(term, position, std::max(0.0, 1 - std::norm(position))));
    };
    for (const TermId term : path()) {
        if (const std::optional<DiskPoint> position = positionOf(term))
            add(term, *position);
    }
    for (auto term = m_order.begin(); term != m_order.end() && scene.nodes.size() < MaxEmbeddedNodes;
         ++term) {
        const std::optional<DiskPoint> &point = m_points[*term];
        // The scale where it lands, without the division that would find where that is.
        const bool isInSight =
            point && 1 - std::norm(*point) >=
                         leastScale * std::norm(std::conj(m_frame.b) * *point + std::conj(m_frame.a));
        if (isInSight && !isOn(path(), *term))
            add(*term, m_frame(*point));
    }
    for (int child = 0; child < std::ssize(scene.nodes) && scene.edges.size() < MaxEmbeddedEdges; ++child) {
        const TermId term = scene.nodes[std::size_t(child)].term;
        if (const int parent = indices.value(taxonomy().parent(term), -1); parent >= 0)
            scene.edges.push_back({child, parent, taxonomy().link(term, taxonomy().parent(term))});
    }
    scene.cone = coneOfFocus();
}

std::vector<DiskPoint> EmbeddingViewpoint::coneOfFocus() const
{
    if (!m_points[focus()])
        return {};
    const DiskPoint apex = *m_points[focus()];
    const double norm = std::max(std::abs(apex), 1e-9);
    const double aperture = std::asin(std::min(1.0, ConeConstant * (1 - norm * norm) / norm));
    const Isometry frame = m_frame * Isometry::slide(apex);
    return {frame.position(), frame(std::polar(1.0, std::arg(apex) - aperture)),
            frame(std::polar(1.0, std::arg(apex) + aperture))};
}

} // namespace semascope::taxonomy
