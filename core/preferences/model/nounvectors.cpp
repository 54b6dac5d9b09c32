#include "nounvectors.h"

#include "largebuffer.h"
#include "nearestindex.h"
#include "numberstream.h"
#include "sparsesvd.h"
#include "translate.h"
#include "vectorstore.h"

namespace semascope::preferences {
namespace {

constexpr std::string_view NounVectorsBlob = "vectors";
constexpr std::string_view NounClustersBlob = "clusters";
/// Components are stored as whole multiples of one over this.
constexpr float VectorSteps = 63;
constexpr std::size_t MaxClusters = 400;

DenseMatrix contextVectors(const PairCounts &counts, int dimensions, Progress &progress)
{
    // Rarer words say little as contexts, and would make the decomposition slow.
    constexpr std::uint32_t ContextWords = 10'000;
    const std::uint32_t contexts = std::min(counts.words().size(), ContextWords);
    std::vector<SparseCell> cells;
    for (std::uint32_t word = 0; word < counts.words().size(); ++word) {
        progress.throwIfCancelled();
        const std::size_t first = cells.size();
        float squares = 0;
        for (std::uint32_t offset = 0; const Role role : nounRoles()) {
            for (const PairCounts::Link &link : counts.links(role, word)) {
                const float weight =
                    link.word < contexts ? contextWeight(counts.association(role, word, link)) : 0;
                if (weight > 0)
                    cells.push_back({word, offset + link.word, weight});
                squares += weight * weight;
            }
            offset += contexts;
        }
        // Halfway to unit rows, so that neither the commonest nouns nor the rarest decide the dimensions.
        for (SparseCell &cell : std::span(cells).subspan(first))
            cell.value /= std::sqrt(std::sqrt(squares));
    }
    if (cells.empty())
        return {};

    constexpr double Tolerance = 0.05;
    TruncatedSvd svd =
        truncatedSvd(counts.words().size(), std::size_t(nounRoles().size()) * contexts, cells,
                     {std::size_t(dimensions), Tolerance, [&](double share) { progress.report(share); }});
    DenseMatrix vectors(std::move(svd.left), svd.values.size());
    for (float &value : svd.values)
        value = std::sqrt(value);
    scaleColumns(vectors, svd.values);
    return unitRows(std::move(vectors));
}

/// Calls \a visit with each row that is not all zeros, and its nearest centres.
void assignToCentres(const DenseMatrix &vectors, std::span<const std::uint32_t> rows,
                     const DenseMatrix &centres,
                     const std::function<void(std::uint32_t, const Ranking &)> &visit, Progress &progress)
{
    constexpr std::size_t Batch = 2048;
    for (std::size_t first = 0; first < rows.size(); first += Batch) {
        progress.throwIfCancelled();
        const auto batch = rows.subspan(first, std::min(Batch, rows.size() - first));
        const DenseMatrix cosines =
            matrixProduct(selectRows(vectors, batch), centres, {.transposeRight = true});
        for (std::size_t row = 0; row < batch.size(); ++row) {
            BestRows best(NounVectors::ClustersPerNoun);
            for (std::uint32_t centre = 0; centre < centres.rows(); ++centre)
                best.offer(centre, cosines(row, centre));
            visit(batch[row], best.take());
        }
    }
}

Column clustersOf(const DenseMatrix &vectors, std::uint32_t words, Progress &progress)
{
    constexpr std::size_t NounsPerCluster = 25;
    constexpr int Rounds = 8;
    Column nouns;
    for (std::uint32_t word = 0; word < vectors.rows(); ++word) {
        if (vectorLength(vectors.row(word)) > 0)
            nouns.push_back(word);
    }
    // The commonest nouns have the best vectors, so they alone place the centres.
    const auto common = std::span(nouns).first(std::min(nouns.size(), MaxClusters * NounsPerCluster));
    DenseMatrix centres;
    for (std::size_t index = 0; index < common.size(); index += NounsPerCluster)
        centres.appendRow(vectors.row(common[index]));
    for (int round = 0; round < Rounds; ++round) {
        DenseMatrix sums(centres.rows(), centres.columns());
        assignToCentres(
            vectors, common, centres,
            [&](std::uint32_t word, const Ranking &nearest) {
                addScaled(sums.row(nearest.front().row), vectors.row(word), 1);
            },
            progress);
        centres = unitRows(std::move(sums));
    }

    Column clusters(words * NounVectors::ClustersPerNoun);
    assignToCentres(
        vectors, nouns, centres,
        [&](std::uint32_t word, const Ranking &nearest) {
            for (std::size_t rank = 0; rank < nearest.size(); ++rank)
                clusters[word * NounVectors::ClustersPerNoun + rank] = nearest[rank].row + 1;
        },
        progress);
    return clusters;
}

DenseMatrix joinedWithSpace(const DenseMatrix &own, const PairCounts &counts, const VectorSpace &space)
{
    if (space.dimensions() > std::size_t(PreferenceSettings::MaxDimensions))
        throw Failure(Tr::tr("A preference model takes vectors of %L1 dimensions at most.")
                          .arg(PreferenceSettings::MaxDimensions));
    const std::vector<float> mean = meanRow(space.vectors());
    DenseMatrix joined(counts.words().size(), own.columns() + space.dimensions());
    for (std::uint32_t word = 0; word < joined.rows(); ++word) {
        if (!own.isEmpty())
            std::ranges::copy(own.row(word), joined.row(word).begin());
        const std::optional<VectorRow> row = space.find(counts.words()[word]);
        if (!row || counts.uses(word).as(PartOfSpeech::Noun) == 0)
            continue;
        const std::span<float> added = joined.row(word).subspan(own.columns());
        std::ranges::copy(space.vector(*row), added.begin());
        addScaled(added, mean, -1);
        normalise(added);
    }
    return joined;
}

} // namespace

const QList<Role> &nounRoles()
{
    static const QList<Role> roles = rolesOf(PartOfSpeech::Noun);
    return roles;
}

float contextWeight(const Association &association)
{
    const double ratio = association.together / association.expected();
    return ratio > 1 ? std::log2(float(ratio)) * float(association.together / (association.together + 2)) : 0;
}

NounVectors NounVectors::learn(Workspace &workspace, const PairCounts &counts,
                               const PreferenceSettings &settings, Progress &progress)
{
    NounVectors learnt;
    if (!settings.has(FeatureGroup::Vectors) && !settings.has(FeatureGroup::Clusters))
        return learnt;
    const std::shared_ptr<const VectorSpace> space =
        settings.space.isEmpty() ? nullptr : loadSpace(workspace, requireSpace(workspace, settings.space).id);
    progress.beginStage(Tr::tr("Making vectors for the nouns"));
    DenseMatrix vectors = contextVectors(counts, settings.dimensions, progress);
    if (space)
        vectors = joinedWithSpace(vectors, counts, *space);
    if (settings.has(FeatureGroup::Clusters))
        learnt.clusters = clustersOf(vectors, counts.words().size(), progress);
    if (settings.has(FeatureGroup::Vectors)) {
        for (float &value : vectors.values())
            value = std::round(value * VectorSteps) / VectorSteps;
        learnt.vectors = std::move(vectors);
    }
    return learnt;
}

NounVectors NounVectors::load(BlobStore &blobs, std::uint32_t words)
{
    const std::vector<std::int8_t> steps = blobs.readArray<std::int8_t>(NounVectorsBlob);
    requireIntact(words > 0 && steps.size() % words == 0);
    std::vector<float> values;
    reserveLarge(values, steps.size());
    values.resize(steps.size());
    std::ranges::transform(steps, values.begin(), [](std::int8_t step) { return float(step) / VectorSteps; });

    NounVectors loaded{{std::move(values), steps.size() / words},
                       unpackIntegers(blobs.read(NounClustersBlob), words * ClustersPerNoun)};
    requireIntact(
        (loaded.clusters.empty() || loaded.clusters.size() == words * ClustersPerNoun) &&
        std::ranges::all_of(loaded.clusters, [words](std::uint32_t cluster) { return cluster <= words; }));
    return loaded;
}

void NounVectors::store(BlobStore &blobs) const
{
    std::vector<std::int8_t> steps(vectors.values().size());
    std::ranges::transform(vectors.values(), steps.begin(),
                           [](float value) { return std::int8_t(std::lround(value * VectorSteps)); });
    blobs.appendArray(NounVectorsBlob, steps);
    blobs.append(NounClustersBlob, packIntegers(clusters));
}

} // namespace semascope::preferences
