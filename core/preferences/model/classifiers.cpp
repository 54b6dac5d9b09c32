#include "classifiers.h"

#include <QSet>

#include <numeric>

namespace semascope::preferences {

MatchedNouns::MatchedNouns(const PairCounts &counts, Relation relation) : m_rank(counts.words().size())
{
    const Role role = Role::ofNounIn(relation);
    for (std::uint32_t word = 0; word < counts.words().size(); ++word) {
        if (counts.total(role, word) > 0)
            m_byFrequency.push_back(word);
    }
    std::ranges::stable_sort(m_byFrequency, std::greater(),
                             [&](std::uint32_t word) { return counts.total(role, word); });
    for (std::uint32_t rank = 0; rank < m_byFrequency.size(); ++rank)
        m_rank[m_byFrequency[rank]] = rank;
}

std::optional<std::uint32_t> MatchedNouns::draw(std::uint32_t noun, std::mt19937 &random,
                                                const std::function<bool(std::uint32_t)> &isTaken) const
{
    constexpr int Tries = 40;
    constexpr std::size_t LeastReach = 5;
    const std::size_t rank = m_rank[noun];
    // Frequency falls about as rank rises, so a tenth of the rank is a tenth of the frequency. A common
    // predicate has taken most nouns nearby, so the reach grows with each miss.
    for (std::size_t attempt = 0; attempt < Tries && !m_byFrequency.empty(); ++attempt) {
        const std::size_t reach = LeastReach + rank / 10 + attempt;
        const std::size_t first = rank - std::min(rank, reach);
        const std::size_t end = std::min(m_byFrequency.size(), rank + reach + 1);
        if (const std::uint32_t other = m_byFrequency[first + random() % (end - first)]; !isTaken(other))
            return other;
    }
    return std::nullopt;
}

ClassifierTrainer::ClassifierTrainer(const PairCounts &counts, const NounFeatures &features,
                                     Relation relation, const PreferenceSettings &settings,
                                     const PairVerdicts &verdicts)
    : m_counts(counts), m_view(features, relation), m_role(Role::ofNounIn(relation).opposite()),
      m_settings(settings), m_verdicts(verdicts), m_matched(counts, relation),
      m_squaredLengths(counts.words().size()), m_weights(m_view.zeros())
{
    for (std::uint32_t noun = 0; noun < m_squaredLengths.size(); ++noun)
        m_squaredLengths[noun] = m_view.squaredLength(noun);
}

float ClassifierTrainer::weightStep(const PreferenceSettings &settings)
{
    constexpr double StepsPerCost = 8;
    return float(settings.cost / StepsPerCost);
}

std::vector<TrainingExample> ClassifierTrainer::examplesOf(std::uint32_t predicate) const
{
    constexpr std::size_t EnoughPositives = 200;
    // What the user says outweighs what was counted.
    constexpr float VerdictFactor = 5;
    const auto negativeCost = float(m_settings.cost);
    const float positiveCost = negativeCost * float(m_settings.negatives);

    std::vector<TrainingExample> examples;
    QSet<std::uint32_t> taken;
    for (auto verdict = m_verdicts.lower_bound({predicate, 0});
         verdict != m_verdicts.end() && verdict->first.first == predicate; ++verdict) {
        examples.push_back({verdict->first.second, verdict->second, VerdictFactor * positiveCost});
        taken << verdict->first.second;
    }

    std::vector<PairCounts::Link> positives;
    for (const PairCounts::Link &link : m_counts.links(m_role, predicate)) {
        if (*m_counts.association(m_role, predicate, link).pmi() > m_settings.threshold &&
            !taken.contains(link.word)) {
            positives.push_back(link);
            taken << link.word;
        }
    }
    const auto isRare = [this](const PairCounts::Link &link) {
        return qint64(link.count) < m_settings.leastCount;
    };
    if (positives.size() - std::size_t(std::ranges::count_if(positives, isRare)) >= EnoughPositives)
        std::erase_if(positives, isRare);

    std::mt19937 random(std::uint32_t(m_settings.seed) * PreferenceSettings::MaxWords + predicate);
    const std::function isTaken = [&taken](std::uint32_t noun) { return taken.contains(noun); };
    for (const PairCounts::Link &positive : positives) {
        // A pair that is well attested is a surer example, and so are the counter-examples matched to it.
        const float weight = std::min(0.5F + 0.25F * std::log2(float(positive.count)), 2.0F);
        examples.push_back({positive.word, true, weight * positiveCost});
        for (int drawn = 0; drawn < m_settings.negatives; ++drawn) {
            if (const auto negative = m_matched.draw(positive.word, random, isTaken)) {
                examples.push_back({*negative, false, weight * negativeCost});
                taken << *negative;
            }
        }
    }
    return examples;
}

Classifier ClassifierTrainer::fit(std::uint32_t predicate, std::vector<TrainingExample> examples)
{
    constexpr int MaxRounds = 30;
    constexpr float Tolerance = 0.1F;
    const std::uint32_t own = m_view.ownFeature(predicate);
    std::ranges::sort(examples, {}, &TrainingExample::noun);
    std::vector<float> alphas(examples.size());
    Column active(examples.size());
    std::iota(active.begin(), active.end(), 0U);

    std::mt19937 random(predicate);
    float worst = std::numeric_limits<float>::max();
    for (int round = 0; round < MaxRounds && worst > Tolerance; ++round) {
        const float settled = std::exchange(worst, 0.0F);
        for (std::size_t left = active.size(); left > 0; --left) {
            std::swap(active[left - 1], active[random() % left]);
            const TrainingExample &example = examples[active[left - 1]];
            float &alpha = alphas[active[left - 1]];
            const float sign = example.isPositive ? 1 : -1;
            const float gradient = sign * m_view.dot(m_weights, example.noun) - 1;
            const float next =
                std::clamp(alpha - gradient / m_squaredLengths[example.noun], 0.0F, example.cost);
            if (next != alpha) {
                worst = std::max(worst, std::abs(gradient));
                m_view.add(m_weights, example.noun, sign * (next - std::exchange(alpha, next)));
                m_weights.sparse[own] = 0;
            } else if (std::abs(gradient) > settled / 2) {
                // It is pressed against its bound harder than the others still move, so it will stay there.
                active[left - 1] = active.back();
                active.pop_back();
            }
        }
    }

    Classifier classifier;
    const float step = weightStep(m_settings);
    for (std::size_t index = 0; index < examples.size(); ++index) {
        m_view.clear(m_weights, examples[index].noun);
        if (const float weight = step * std::round(alphas[index] / step); weight > 0)
            classifier.push_back({examples[index].noun, examples[index].isPositive ? weight : -weight});
    }
    std::ranges::fill(m_weights.dense, 0.0F);
    m_weights.bias = 0;
    return classifier;
}

} // namespace semascope::preferences
