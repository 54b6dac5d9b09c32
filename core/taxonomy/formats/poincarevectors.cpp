#include "graphfile.h"
#include "indexorder.h"

#include "translate.h"
#include "unicode.h"
#include "vectorreader.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

/// Parents are looked for among this many of the terms nearest to the origin.
constexpr std::size_t MaxVectorParents = 20'000;
/// Rounding in a text file can put a point of the rim just outside.
constexpr float MaxBallNorm = 1.0001F;

std::vector<IsaEdge> edgesTowardsOrigin(const Embedding &embedding, Progress &progress)
{
    const auto order =
        indicesBy<TermId>(embedding.size(), [&](TermId term) { return embedding.radius(term); });

    const std::size_t dimensions = embedding.dimensions();
    std::vector<double> points;
    std::vector<double> stretch;
    for (const TermId term : order) {
        const std::vector<double> point = embedding.ballPoint(term);
        points.insert(points.end(), point.begin(), point.end());
        stretch.push_back(1 + std::cosh(embedding.radius(term)));
    }

    std::vector<IsaEdge> edges;
    for (std::size_t child = 1; child < order.size(); ++child) {
        progress.report(qint64(child), std::ssize(order));
        const double *point = &points[child * dimensions];
        std::pair<double, std::size_t> nearest{std::numeric_limits<double>::infinity(), 0};
        for (std::size_t parent = 0; parent < std::min(child, MaxVectorParents); ++parent) {
            // For one child, this rises with the hyperbolic distance.
            const double gap =
                std::transform_reduce(point, point + dimensions, &points[parent * dimensions], 0.0,
                                      std::plus(), [](double a, double b) { return (a - b) * (a - b); });
            nearest = std::min(nearest, {gap * stretch[parent], parent});
        }
        edges.push_back({order[child], order[nearest.second], 1});
    }
    return edges;
}

} // namespace

GraphFile readPoincareVectors(const QString &path, const QString &encoding, std::size_t limit,
                              Progress &progress)
{
    const VectorFile vectors = readVectors(path, {.encoding = encoding, .limit = limit}, progress);
    const VectorSpace &space = vectors.space;
    GraphFile file{.skipped = vectors.skipped};
    Lexicon terms;
    std::vector<VectorRow> rows;
    for (VectorRow row = 0; row < space.size(); ++row) {
        const QString label = toQString(space.label(row));
        if (const float length = vectorLength(space.vector(row)); length > MaxBallNorm)
            throw Failure::inFile(
                path,
                Tr::tr(
                    "These are not Poincaré vectors: that of “%1” has the length %2, which is not below 1.")
                    .arg(label, QString::number(length, 'g', 4)));
        if (terms.intern(normalisedTerm(label)) == rows.size())
            rows.push_back(row);
        else
            file.skipped.add(Failure::inFile(path, Tr::tr("“%1” has a vector already.").arg(label)));
    }
    if (rows.size() < 2)
        throw Failure::inFile(path, Tr::tr("A hierarchy needs at least two vectors."));

    file.embedding = Embedding(terms.size(), space.dimensions());
    for (TermId term = 0; term < terms.size(); ++term) {
        const std::span<const float> vector = space.vector(rows[term]);
        file.embedding.setBallPoint(term, std::vector<double>(vector.begin(), vector.end()));
    }
    progress.beginStage(Tr::tr("Finding each term's parent"));
    file.graph = {std::move(terms), edgesTowardsOrigin(file.embedding, progress)};
    return file;
}

} // namespace semascope::taxonomy
