#include "quantityestimate.h"

#include "sizereadings.h"
#include "translate.h"
#include "wordlists.h"

#include <numeric>

namespace semascope::profile {
namespace {

using quantities::Dimension;
using quantities::Distribution;
using quantities::QuantityIndex;

constexpr std::size_t BasisWords = 40;
/// So many of the likest words are read, since a less like one may be the better measured.
constexpr std::size_t WordsRead = 200;
/// How far a word is expected to lie from a neighbour, however well that is measured.
constexpr double NeighbourVariance = 0.7;
/// Values further than this from the rest count for little.
constexpr double OutlierDistance = 0.5;

struct WeightedPosition
{
    double position = 0;
    double weight = 0;
};

double dampingAt(double position, double centre)
{
    const double distance = (position - centre) / OutlierDistance;
    return 1 / (1 + distance * distance);
}

/// Each point stands at the middle of its weight, and the levels between are interpolated.
std::vector<double> weightedQuantiles(std::vector<WeightedPosition> points, std::size_t count)
{
    std::ranges::sort(points, {}, &WeightedPosition::position);
    std::vector<double> middles;
    double total = 0;
    for (const WeightedPosition &point : points) {
        middles.push_back(total + point.weight / 2);
        total += point.weight;
    }
    std::vector<double> quantiles;
    for (std::size_t step = 0; step < count; ++step) {
        const double level =
            std::clamp(total * (double(step) + 0.5) / double(count), middles.front(), middles.back());
        const auto above = std::size_t(std::ranges::lower_bound(middles, level) - middles.begin());
        quantiles.push_back(
            above == 0 ? points.front().position
                       : std::lerp(points[above - 1].position, points[above].position,
                                   (level - middles[above - 1]) / (middles[above] - middles[above - 1])));
    }
    return quantiles;
}

/// A mean that outliers hardly move: Cauchy's M-estimate, from the weighted median on.
double robustCentre(const std::vector<WeightedPosition> &points)
{
    constexpr int Rounds = 4;
    double centre = weightedQuantiles(points, 1).front();
    for (int round = 0; round < Rounds; ++round) {
        double sum = 0;
        double total = 0;
        for (const auto &[position, weight] : points) {
            sum += weight * dampingAt(position, centre) * position;
            total += weight * dampingAt(position, centre);
        }
        centre = sum / total;
    }
    return centre;
}

std::shared_ptr<const Candidates> measuredWords(const QuantityIndex &index, Dimension dimension)
{
    Workspace &workspace = index.workspace();
    std::size_t version = qHashMulti(0, index.filter().table, quantities::readAliases(workspace).values());
    for (const Resource &resource : workspace.resources())
        version = qHashMulti(version, resource.id);
    for (const auto &[scope, findings] : index.parts(quantities::Tier::Attached))
        version = qHashMulti(version, scope.corpus.id, findings->mentions.size());

    const QString name = "estimates/" + nameOf(dimension);
    return workspace.cached(0, name, qint64(version), [&] {
        QStringList words;
        for (const Dimension telling : tellingDimensions(dimension))
            words << index.words(telling, 1);
        words.sort();
        words.removeDuplicates();
        return Candidates{words, name, qint64(version)};
    });
}

std::vector<LikeWord> measuredWordsLike(const QuantityIndex &index, const QString &term, Dimension dimension,
                                        Progress &progress)
{
    const std::shared_ptr<const Candidates> candidates = measuredWords(index, dimension);
    if (term.isEmpty() || candidates->words.isEmpty())
        return {};
    const auto likeWords = [&](const QString &word) {
        return findLikeWords(index.workspace(), index.scope(), word, *candidates, WordsRead, progress);
    };
    const std::vector<LikeWord> found = likeWords(term);
    // Taxonomies and counts know a plural by its singular.
    return found.empty() ? likeWords(quantities::dictionaryFormOf(term)) : found;
}

/// One word's readings as one, with the weight that their precision gives them.
struct Neighbour
{
    QuantityEstimate::Basis basis;
    WeightedPosition point;
};

Neighbour neighbourOf(const LikeWord &like, const std::vector<SizeReading> &readings,
                      const EstimateScale &scale)
{
    Neighbour neighbour{
        {.like = like, .measured = std::ranges::min(readings, {}, &SizeReading::variance).dimension}};
    std::vector<WeightedPosition> points;
    double precision = 0;
    for (const SizeReading &reading : readings) {
        points.push_back({reading.position, 1 / reading.variance});
        precision += 1 / reading.variance;
        neighbour.basis.count += reading.count;
    }
    neighbour.point = {robustCentre(points),
                       std::pow(like.likeness(), 3) / (1 / precision + NeighbourVariance)};
    neighbour.basis.value = scale.valueAt(neighbour.point.position);
    return neighbour;
}

/// Whether the measurements are better than anything that the neighbours could say.
bool isFirm(const Distribution &measured)
{
    constexpr int EnoughDocuments = 5;
    constexpr double WidestMiddleHalf = 0.3;
    const EstimateScale scale(measured.dimension);
    const auto low = scale.positionOf(measured.summary.percentiles[1]);
    const auto high = scale.positionOf(measured.summary.percentiles[3]);
    return !measured.table.isEmpty() || !low || !high ||
           (measured.documents >= EnoughDocuments && std::abs(*high - *low) <= WidestMiddleHalf);
}

} // namespace

QuantityEstimate QuantityEstimate::of(const QuantityIndex &index, const QString &word, Dimension dimension,
                                      Progress &progress, Own own)
{
    constexpr std::size_t Quantiles = 201;
    const std::string currency = index.filter().currency.empty() ? "USD" : index.filter().currency;
    const QuantityIndex readable = readingIndex(index, currency);
    const QString term = index.distribution(word, dimension).word;
    const EstimateScale scale(dimension);
    QuantityEstimate estimate{
        {.word = term, .name = Tr::tr("%1 (estimated)").arg(term), .dimension = dimension}};

    const QHash<QString, Verdict> verdicts = LabelStore(index.workspace()).verdicts(BasisLabelKind);
    std::vector<Neighbour> neighbours;
    for (const LikeWord &like : measuredWordsLike(readable, term, dimension, progress)) {
        progress.throwIfCancelled();
        const std::vector<SizeReading> readings = readingsOf(readable, like.word, dimension);
        if (readings.empty())
            continue;
        Neighbour neighbour = neighbourOf(like, readings, scale);
        if (verdicts.value(estimate.labelTarget(like.word).item) == Verdict::Wrong)
            estimate.rejected.push_back(std::move(neighbour.basis));
        else
            neighbours.push_back(std::move(neighbour));
    }
    if (neighbours.empty())
        return estimate;
    std::ranges::stable_sort(neighbours, std::greater(),
                             [](const Neighbour &each) { return each.point.weight; });
    neighbours.resize(std::min(neighbours.size(), BasisWords));

    const double total =
        std::accumulate(neighbours.begin(), neighbours.end(), 0.0,
                        [](double sum, const Neighbour &each) { return sum + each.point.weight; });
    for (Neighbour &neighbour : neighbours)
        neighbour.point.weight /= total;
    if (own == Own::Counted) {
        // One of the word's own readings is worth two or three of its neighbours.
        constexpr double OwnWeight = 0.1;
        for (const SizeReading &reading : readingsOf(readable, term, dimension)) {
            neighbours.push_back(
                {{{term}, scale.valueAt(reading.position), 0, reading.dimension, reading.count},
                 {reading.position, OwnWeight / (reading.variance + NeighbourVariance)}});
        }
    }

    std::vector<WeightedPosition> points;
    std::ranges::transform(neighbours, std::back_inserter(points), &Neighbour::point);
    const double centre = robustCentre(points);
    double damped = 0;
    for (const auto &[position, weight] : points)
        damped += weight * dampingAt(position, centre);
    for (const auto &[basis, point] : neighbours)
        estimate.basis.emplace_back(basis).share = point.weight * dampingAt(point.position, centre) / damped;
    std::ranges::stable_sort(estimate.basis, std::greater(), &Basis::share);

    Distribution &distribution = estimate.distribution;
    const std::vector<double> quantiles = weightedQuantiles(points, Quantiles);
    for (const double position : quantiles)
        distribution.values.push_back(scale.valueAt(position + centre - quantiles[Quantiles / 2]));
    distribution.summary = quantities::summarise(distribution.values, dimension);
    distribution.currency = dimension == Dimension::Currency ? QString::fromStdString(currency) : QString();
    distribution.count = 0;
    distribution.isEstimated = true;
    return estimate;
}

bool QuantityEstimate::isTelling() const
{
    constexpr double LeastLikeness = 0.5;
    double likeness = 0;
    for (const Basis &each : basis)
        likeness += each.share * std::max(each.like.kinship, each.like.similarity);
    return likeness >= LeastLikeness;
}

QStringList QuantityEstimate::mainWords(std::size_t count) const
{
    QStringList words;
    for (const Basis &each : std::span(basis).first(std::min(count, basis.size())))
        words << each.like.word;
    words.removeDuplicates();
    return words;
}

LabelTarget QuantityEstimate::labelTarget(const QString &neighbour) const
{
    return LabelTarget::ofTerms(BasisLabelKind,
                                {distribution.word, neighbour, nameOf(distribution.dimension)});
}

Table QuantityEstimate::table() const
{
    Table table{{"word", "share", "value", "unit", "measured", "count", "class", "kinship", "similarity"},
                {}};
    for (const Basis &each : basis) {
        table.rows << QVariantList{each.like.word,
                                   each.share,
                                   each.value,
                                   distribution.unit(),
                                   nameOf(each.measured),
                                   each.count,
                                   each.like.sharedClass.isEmpty() ? QVariant() : each.like.sharedClass,
                                   double(each.like.kinship),
                                   double(each.like.similarity)};
    }
    return table;
}

bool isUnmeasured(const QuantityIndex &index, const QString &word, std::optional<Dimension> dimension)
{
    return std::ranges::none_of(index.with({.table = index.filter().table}).profile(word),
                                [dimension](const Distribution &each) {
                                    return dimension.value_or(each.dimension) == each.dimension;
                                });
}

std::vector<QuantityEstimate> tellingEstimates(const QuantityIndex &index, const QString &word,
                                               std::span<const Dimension> dimensions, Progress &progress)
{
    std::vector<QuantityEstimate> estimates;
    for (const Dimension dimension : dimensions) {
        if (QuantityEstimate estimate = QuantityEstimate::of(index, word, dimension, progress);
            estimate.isTelling())
            estimates.push_back(std::move(estimate));
    }
    return estimates;
}

quantities::ObservationFilter::Option estimateOption()
{
    return {"estimates",
            Tr::tr("Estimates"),
            {{"weak", Tr::tr("estimate weak words")},
             {"missing", Tr::tr("estimate unmeasured words")},
             {"none", Tr::tr("no estimates")}}};
}

quantities::StandIn estimatesFor(const QuantityIndex &index, EstimateUse use, Progress &progress)
{
    using Known = QHash<std::pair<QString, int>, std::optional<Distribution>>;
    return [&index, use, &progress, known = std::make_shared<Known>()](const Distribution &measured) {
        // Only the length of things is measured so loosely that the neighbours know better.
        const bool isWeak =
            use == EstimateUse::Weak && measured.dimension == Dimension::Length && !isFirm(measured);
        if (use == EstimateUse::None || !(measured.isEmpty() || isWeak))
            return measured;
        const std::pair key(measured.word, int(measured.dimension));
        if (!known->contains(key)) {
            const auto estimate = QuantityEstimate::of(index, measured.word, measured.dimension, progress,
                                                       QuantityEstimate::Own::Counted);
            // A handful of neighbours must not outvote a measurement.
            const bool isUsable =
                measured.isEmpty() ? !estimate.isEmpty() : estimate.basis.size() >= BasisWords;
            known->insert(key, isUsable ? std::optional(estimate.distribution) : std::nullopt);
        }
        return known->value(key).value_or(measured);
    };
}

} // namespace semascope::profile
