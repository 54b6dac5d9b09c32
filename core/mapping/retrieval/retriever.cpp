#include "retriever.h"

#include "packing.h"
#include "translate.h"

#include <cmath>
#include <numbers>

namespace semascope::mapping {
namespace {

DenseMatrix placeCandidates(const MappingTask &task, const LinearMap &map, bool isUnit, Progress &progress)
{
    progress.beginStage(Tr::tr("Indexing %Ln vector(s)", nullptr, int(task.target->size())));
    DenseMatrix candidates = map.target.applyToAll(*task.target, progress);
    if (isUnit)
        normaliseRows(candidates);
    return candidates;
}

/// The logarithm of the share of a normal distribution that lies below \a value. As a logarithm it still
/// tells apart shares that are all but 1.
float logShareBelow(float value, std::span<const float> spread)
{
    const double above = std::erfc((value - spread[0]) / spread[1] / std::numbers::sqrt2) / 2;
    return float(std::log1p(-std::min(above, 1 - 1e-12)));
}

} // namespace

SearchSpace::SearchSpace(MappingTask task, LinearMap map, bool isUnit, Progress &progress)
    : m_task(std::move(task)), m_map(std::move(map)), m_isUnit(isUnit),
      m_trainingLabels(m_task.trainingLabels()),
      m_candidates(placeCandidates(m_task, m_map, isUnit, progress)), m_index(m_candidates)
{
}

DenseMatrix SearchSpace::mapped(ConstRows sourceVectors) const
{
    DenseMatrix vectors = m_map.source.apply(sourceVectors);
    if (m_isUnit)
        normaliseRows(vectors);
    return vectors;
}

DenseMatrix SearchSpace::mapped(std::span<const VectorRow> sources) const
{
    return mapped(selectRows(m_task.source->vectors(), sources));
}

Rows SearchSpace::pivots() const
{
    constexpr std::size_t MaxComparisons = 4'000'000'000;
    return pivotRows(m_task.source->size(),
                     std::clamp<std::size_t>(MaxComparisons / m_task.target->size(), 5000, 200'000));
}

Retriever::Retriever(std::shared_ptr<const SearchSpace> space, const RetrievalSettings &settings,
                     Progress &progress, DenseMatrix hubTerms)
    : m_space(std::move(space)), m_settings(settings),
      m_hubTerms(hubTerms.isEmpty() ? measureHubs(progress) : std::move(hubTerms)),
      m_bias(m_space->candidates().rows())
{
    const DenseMatrix &candidates = m_space->candidates();
    requireIntact(m_hubTerms.isEmpty() || m_hubTerms.rows() == candidates.rows());
    if (settings.retrieval == Retrieval::MutualProximity) {
        requireIntact(m_hubTerms.columns() == 2);
        m_candidateSpread.emplace(candidates);
    }
    for (std::size_t row = 0; row < m_bias.size(); ++row) {
        // Each score leaves out what is the same for all of a query's candidates.
        if (settings.retrieval == Retrieval::Csls)
            m_bias[row] = float(-settings.hubWeight * m_hubTerms(row, 0) / 2);
        else if (settings.retrieval == Retrieval::InvertedSoftmax)
            m_bias[row] = -m_hubTerms(row, 0);
        else if (settings.retrieval == Retrieval::Distance)
            m_bias[row] = -dotProduct(candidates.row(row), candidates.row(row)) / 2;
        if (m_space->trainingLabels()[row])
            m_bias[row] += settings.hidesTrainingLabels ? ExcludedScore : float(-settings.trainingPenalty);
    }
}

DenseMatrix Retriever::measureHubs(Progress &progress) const
{
    const Retrieval retrieval = m_settings.retrieval;
    if (retrieval == Retrieval::Cosine || !SearchSpace::needsUnitLength(retrieval))
        return {};
    progress.beginStage(Tr::tr("Measuring hubs"));
    const DenseMatrix pivots = m_space->mapped(m_space->pivots());
    const DenseMatrix &candidates = m_space->candidates();
    switch (retrieval) {
    case Retrieval::Csls: {
        const auto count = std::size_t(m_settings.hubNeighbours);
        return {crowdingOf(nearestCosines(candidates, pivots, count, progress), count), 1};
    }
    case Retrieval::InvertedSoftmax:
        return {softCrowdingOf(candidates, pivots, float(m_settings.beta), progress), 1};
    case Retrieval::GlobalCorrection:
        return nearestCosines(candidates, pivots, RankedPivots, progress);
    default:
        return CosineSpread(pivots).of(candidates);
    }
}

Retriever Retriever::uncorrected(Progress &progress) const
{
    const Retrieval own = m_settings.retrieval;
    return {m_space, {.retrieval = SearchSpace::needsUnitLength(own) ? Retrieval::Cosine : own}, progress};
}

bool Retriever::isLinear() const
{
    return m_settings.retrieval != Retrieval::GlobalCorrection &&
           m_settings.retrieval != Retrieval::MutualProximity;
}

float Retriever::penalty(VectorRow source, VectorRow candidate) const
{
    if (source == candidate && m_space->task().source == m_space->task().target)
        return -ExcludedScore;
    return m_settings.frequencyWeight > 0
               ? float(m_settings.frequencyWeight) * frequencyGap(source, candidate)
               : 0;
}

void Retriever::finishScores(std::span<float> products, VectorRow first, VectorRow source,
                             std::span<const float> querySpread) const
{
    for (VectorRow candidate = first; float &score : products) {
        if (m_settings.retrieval == Retrieval::GlobalCorrection) {
            // The query may be a pivot itself, and must not be counted as ahead of itself.
            const std::span<const float> rivals = m_hubTerms.row(candidate);
            const float own = score + 1e-5F;
            const auto ahead =
                own < rivals.back() ? rivals.end() : std::ranges::lower_bound(rivals, own, std::greater());
            score = score / 2 - float(ahead - rivals.begin());
        } else if (m_settings.retrieval == Retrieval::MutualProximity) {
            score = logShareBelow(score, querySpread) + logShareBelow(score, m_hubTerms.row(candidate));
        }
        score += m_bias[candidate] - penalty(source, candidate);
        ++candidate;
    }
}

DenseMatrix Retriever::spreadsOf(ConstRows mapped) const
{
    return m_candidateSpread ? m_candidateSpread->of(mapped) : DenseMatrix(mapped.rows, 2);
}

std::vector<Ranking> Retriever::search(std::span<const VectorRow> sources, std::size_t count,
                                       Progress &progress, const std::vector<bool> &allowed) const
{
    return search(m_space->mapped(sources), sources, count, progress, allowed);
}

std::vector<Ranking> Retriever::search(ConstRows mapped, std::span<const VectorRow> sources,
                                       std::size_t count, Progress &progress,
                                       const std::vector<bool> &allowed) const
{
    if (!isLinear())
        return scanAll(mapped, sources, count, progress, allowed);
    std::vector<float> bias = m_bias;
    for (std::size_t row = 0; row < allowed.size(); ++row)
        bias[row] += allowed[row] ? 0 : ExcludedScore;
    return m_space->index().search(
        mapped, {count, bias,
                 [&](std::size_t query, VectorRow candidate) { return penalty(sources[query], candidate); },
                 [&](double share) { progress.report(share); }});
}

std::vector<Ranking> Retriever::scanAll(ConstRows mapped, std::span<const VectorRow> sources,
                                        std::size_t count, Progress &progress,
                                        const std::vector<bool> &allowed) const
{
    constexpr std::size_t Block = 512;
    const ConstRows candidates = m_space->candidates();
    const DenseMatrix spreads = spreadsOf(mapped);
    std::vector<BestRows> best(mapped.rows, BestRows(count));
    for (VectorRow first = 0; first < candidates.rows; first += Block) {
        progress.report(first, qint64(candidates.rows));
        DenseMatrix products =
            matrixProduct(mapped, candidates.middleRows(first, std::min(Block, candidates.rows - first)),
                          {.transposeRight = true});
        for (std::size_t query = 0; query < mapped.rows; ++query) {
            finishScores(products.row(query), first, sources[query], spreads.row(query));
            for (VectorRow candidate = first; const float score : products.row(query)) {
                if (allowed.empty() || allowed[candidate])
                    best[query].offer(candidate, score);
                ++candidate;
            }
        }
    }
    std::vector<Ranking> rankings(best.size());
    std::ranges::transform(best, rankings.begin(), &BestRows::take);
    return rankings;
}

std::vector<float> Retriever::scores(VectorRow source) const
{
    const DenseMatrix mapped = m_space->mapped(Rows{source});
    std::vector<float> all(m_bias.size());
    for (std::size_t row = 0; row < all.size(); ++row)
        all[row] = dotProduct(mapped.row(0), m_space->candidates().row(row));
    finishScores(all, 0, source, spreadsOf(mapped).row(0));
    return all;
}

} // namespace semascope::mapping
