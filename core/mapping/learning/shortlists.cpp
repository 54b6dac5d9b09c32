#include "shortlists.h"

#include "hubterms.h"

namespace semascope::mapping {
namespace {

constexpr std::size_t MeritDepth = 5;
constexpr std::size_t ShortlistLength = 60;
/// Pollution, beyond the gold answers' own, that is left alone.
constexpr double TolerablePollution = 0.1;

} // namespace

float Shortlist::Entry::score(const RetrievalSettings &settings) const
{
    const double hubWeight = settings.retrieval == Retrieval::Csls ? settings.hubWeight : 0;
    const float crowded = settings.hubNeighbours == TriedHubNeighbours[1] ? crowding[1] : crowding[0];
    return float(cosine - hubWeight * crowded / 2 - settings.frequencyWeight * frequencyGap -
                 (isTraining ? settings.trainingPenalty : 0));
}

ValidationScore scoreShortlists(const std::vector<Shortlist> &lists, const RetrievalSettings &settings)
{
    ValidationScore total;
    const double share = 1 / double(lists.size());
    for (const Shortlist &list : lists) {
        BestRows best(MeritDepth);
        for (std::uint32_t entry = 0; entry < list.entries.size(); ++entry)
            best.offer(entry, list.entries[entry].score(settings));
        const Ranking ranking = best.take();
        const auto gold = std::ranges::find_if(
            ranking, [&](const ScoredRow &answer) { return list.entries[answer.row].isGold; });
        if (gold != ranking.end()) {
            total.merit += share / double(gold - ranking.begin() + 1);
            total.precision += gold == ranking.begin() ? share : 0;
        }
        total.pollution += !ranking.empty() && list.entries[ranking.front().row].isTraining ? share : 0;
    }
    return total;
}

double halvingPenalty(const std::vector<Shortlist> &lists, const RetrievalSettings &settings)
{
    // How far each polluting answer is ahead of the best answer that is no training label.
    std::vector<float> leads;
    for (const Shortlist &list : lists) {
        float training = ExcludedScore;
        float other = ExcludedScore;
        for (const Shortlist::Entry &entry : list.entries) {
            float &best = entry.isTraining ? training : other;
            best = std::max(best, entry.score(settings));
        }
        if (training > other)
            leads.push_back(training - other);
    }
    const double excess =
        double(leads.size()) - double(std::ranges::count_if(lists, &Shortlist::hasTrainingGold));
    if (excess <= TolerablePollution * double(lists.size()))
        return 0;
    std::ranges::sort(leads);
    const float lead = leads[std::size_t(excess / 2)];
    return std::isfinite(lead) ? std::round(lead * 1000) / 1000.0 : 0;
}

Shortlister::Shortlister(const MappingTask &task, const RowPairs &heldOut, Rows searched,
                         const Projection &target)
    : m_source(task.source), m_queries(task.queriesOf(heldOut)), m_isTraining(task.trainingLabels()),
      m_searched(std::move(searched)), m_candidates(unitRows(target.apply(*task.target, m_searched))),
      m_index(m_candidates)
{
}

ValidationScore Shortlister::scoreByCosine(const Projection &source) const
{
    return scoreShortlists(lists(source, MeritDepth, DenseMatrix(m_searched.size(), 1)), {});
}

std::vector<Shortlist> Shortlister::listsWithCrowding(const Projection &source) const
{
    constexpr std::size_t ValidationPivots = 10'000;
    const DenseMatrix pivots =
        unitRows(source.apply(*m_source, pivotRows(m_source->size(), ValidationPivots)));
    Progress unwatched;
    return lists(source, ShortlistLength,
                 nearestCosines(m_candidates, pivots, TriedHubNeighbours[0], unwatched));
}

std::vector<Shortlist> Shortlister::lists(const Projection &source, std::size_t length,
                                          const DenseMatrix &nearest) const
{
    const std::vector<float> crowding = crowdingOf(nearest, TriedHubNeighbours[0]);
    const std::vector<float> closeCrowding = crowdingOf(nearest, TriedHubNeighbours[1]);
    std::vector<float> bias(crowding.size());
    addScaled(bias, crowding, -0.5F);
    const std::vector<Ranking> rankings = m_index.search(
        unitRows(source.apply(*m_source, sourcesOf(m_queries))), {.count = length, .bias = bias});

    std::vector<Shortlist> found(m_queries.size());
    for (std::size_t index = 0; index < m_queries.size(); ++index) {
        const Query &query = m_queries[index];
        found[index].hasTrainingGold = m_isTraining[query.gold.front()];
        for (const auto &[place, score] : rankings[index]) {
            const VectorRow answer = m_searched[place];
            found[index].entries.push_back({score - bias[place],
                                            {crowding[place], closeCrowding[place]},
                                            frequencyGap(query.source, answer),
                                            m_isTraining[answer],
                                            query.accepts(answer)});
        }
    }
    return found;
}

} // namespace semascope::mapping
