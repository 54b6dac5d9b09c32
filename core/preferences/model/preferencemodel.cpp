#include "preferencemodel.h"

#include "nearestindex.h"
#include "parallelwork.h"

namespace semascope::preferences {
namespace {

float weightAsExample(const Classifier &classifier, std::uint32_t noun)
{
    const auto support = std::ranges::lower_bound(classifier, noun, {}, &SupportNoun::noun);
    return support != classifier.end() && support->noun == noun ? support->weight : 0;
}

} // namespace

double Judgement::score() const
{
    // The count is smoothed by what chance would give, more so for a noun that the classifier likes. The
    // three numbers were chosen on people's ratings.
    constexpr double ChanceShare = 0.1;
    constexpr double Sharpness = 3;
    constexpr double PredicateDiscount = 0.3;
    const double liking = margin.value_or(0);
    const double predicate = std::max(association.first, 1.0);
    const double chance = predicate * std::max(association.second, 0.5) / std::max(association.all, 1.0);
    return std::log(association.together + ChanceShare * chance * std::exp(Sharpness * liking)) + liking -
           PredicateDiscount * std::log(predicate);
}

PreferenceModel::PreferenceModel(std::shared_ptr<const PairCounts> counts, NounFeatures features,
                                 PreferenceSettings settings, Classifiers classifiers)
    : m_counts(std::move(counts)), m_features(std::move(features)), m_settings(std::move(settings)),
      m_classifiers(std::move(classifiers))
{
}

std::optional<std::uint32_t> PreferenceModel::find(Role role, std::string_view word) const
{
    const std::optional<std::uint32_t> number = m_counts->words().find(word);
    const bool fits = number && (role.isSelected() ? m_features.isNoun(*number)
                                                   : m_counts->uses(*number).as(role.partOfSpeech()) > 0);
    return fits ? number : std::nullopt;
}

FeatureWeights PreferenceModel::weightsOf(Relation relation, std::uint32_t predicate) const
{
    const NounFeatures::View view(m_features, relation);
    FeatureWeights weights = view.zeros();
    for (const SupportNoun &support : classifier(relation, predicate))
        view.add(weights, support.noun, support.weight);
    weights.sparse[view.ownFeature(predicate)] = 0;
    return weights;
}

std::vector<std::optional<double>>
PreferenceModel::marginsOfPredicate(Relation relation, std::uint32_t predicate,
                                    std::span<const std::uint32_t> nouns) const
{
    std::vector<std::optional<double>> margins(nouns.size());
    const Classifier &supports = classifier(relation, predicate);
    if (supports.empty())
        return margins;
    const NounFeatures::View view(m_features, relation);
    const FeatureWeights weights = weightsOf(relation, predicate);
    for (std::size_t index = 0; index < nouns.size(); ++index) {
        const std::uint32_t noun = nouns[index];
        float margin = view.dot(weights, noun);
        if (const float weight = weightAsExample(supports, noun); weight != 0) {
            const float own = view.ownValue(predicate, noun);
            margin -= weight * (view.squaredLength(noun) - own * own);
        }
        margins[index] = margin;
    }
    return margins;
}

// The same sums in another order: the noun's products with the others serve all predicates.
std::vector<std::optional<double>> PreferenceModel::marginsOfNoun(Relation relation, std::uint32_t noun,
                                                                  std::span<const std::uint32_t> predicates,
                                                                  std::vector<float> *shared) const
{
    const NounFeatures::View view(m_features, relation);
    FeatureWeights spread = view.zeros();
    view.add(spread, noun, 1);
    // The relations see the same features unless just one of these two groups is off.
    const bool isShared = shared && m_settings.groups[std::size_t(FeatureGroup::Predicates)] ==
                                        m_settings.groups[std::size_t(FeatureGroup::Relations)];
    std::vector<float> unshared;
    std::vector<float> &products = isShared ? *shared : unshared;
    constexpr std::size_t WordsAtOnce = 256;
    if (products.empty()) {
        products.resize(m_counts->words().size());
        inParallelRuns(products.size(), WordsAtOnce, [&](std::size_t first, std::size_t end) {
            for (auto other = std::uint32_t(first); other < end; ++other)
                products[other] = m_features.isNoun(other) && other != noun ? view.dot(spread, other) : 0;
        });
    }

    std::vector<std::optional<double>> margins(predicates.size());
    inParallelRuns(predicates.size(), WordsAtOnce, [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            const Classifier &supports = classifier(relation, predicates[index]);
            if (supports.empty())
                continue;
            double sum = std::transform_reduce(supports.begin(), supports.end(), 0.0, std::plus(),
                                               [&products](const SupportNoun &support) {
                                                   return double(support.weight * products[support.noun]);
                                               });
            if (const float own = view.ownValue(predicates[index], noun); own != 0)
                sum -= own * ownValueOfSupports(view, relation, predicates[index], noun);
            margins[index] = sum;
        }
    });
    return margins;
}

/// The weight that the predicate's own feature would have, from the supports other than \a noun. Only nouns
/// that occur with the predicate have that feature.
double PreferenceModel::ownValueOfSupports(const NounFeatures::View &view, Relation relation,
                                           std::uint32_t predicate, std::uint32_t noun) const
{
    const std::span<const PairCounts::Link> links =
        m_counts->links(Role::ofNounIn(relation).opposite(), predicate);
    auto link = links.begin();
    double sum = 0;
    for (const auto &[other, weight] : classifier(relation, predicate)) {
        link = std::find_if(link, links.end(),
                            [other = other](const PairCounts::Link &each) { return each.word >= other; });
        if (link != links.end() && link->word == other && other != noun)
            sum += weight * view.ownValue(predicate, other);
    }
    return sum;
}

std::vector<Judgement> PreferenceModel::judge(Role role, std::uint32_t word,
                                              std::span<const std::uint32_t> partners,
                                              std::vector<float> *products) const
{
    const std::vector<std::optional<double>> margins =
        role.isSelected() ? marginsOfNoun(role.relation, word, partners, products)
                          : marginsOfPredicate(role.relation, word, partners);
    std::vector<Judgement> judgements;
    judgements.reserve(partners.size());
    for (std::size_t index = 0; index < partners.size(); ++index) {
        Association association = m_counts->associationOf(role, word, partners[index]);
        if (role.isSelected())
            std::swap(association.first, association.second);
        judgements.push_back({margins[index], association});
    }
    return judgements;
}

std::vector<std::optional<Judgement>> PreferenceModel::judge(std::span<const Dependency> pairs,
                                                             Progress &progress) const
{
    struct Batch
    {
        std::vector<std::size_t> indices;
        Column nouns;
    };
    std::map<std::pair<Relation, std::uint32_t>, Batch> byPredicate;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const Role role = Role::ofNounIn(pairs[index].relation);
        const auto noun = find(role, pairs[index].wordIn(role));
        const auto predicate = find(role.opposite(), pairs[index].wordIn(role.opposite()));
        if (!isSelecting(role.relation) || !noun || !predicate)
            continue;
        Batch &batch = byPredicate[{role.relation, *predicate}];
        batch.indices.push_back(index);
        batch.nouns.push_back(*noun);
    }

    std::vector<std::optional<Judgement>> judgements(pairs.size());
    for (qint64 done = 0; const auto &[predicate, batch] : byPredicate) {
        progress.report(done++, std::ssize(byPredicate));
        const std::vector<Judgement> found =
            judge(Role::ofNounIn(predicate.first).opposite(), predicate.second, batch.nouns);
        for (std::size_t index = 0; index < found.size(); ++index)
            judgements[batch.indices[index]] = found[index];
    }
    return judgements;
}

Explanation PreferenceModel::explain(const Dependency &pair) const
{
    constexpr std::size_t Contexts = 6;
    constexpr std::size_t Examples = 5;
    const Role role = Role::ofNounIn(pair.relation);
    const auto noun = find(role, pair.wordIn(role));
    const auto predicate = find(role.opposite(), pair.wordIn(role.opposite()));
    if (!isSelecting(pair.relation) || !noun || !predicate)
        return {};

    const NounFeatures::View view(m_features, pair.relation);
    const Classifier &supports = classifier(pair.relation, *predicate);
    FeatureWeights weights = weightsOf(pair.relation, *predicate);
    view.add(weights, *noun, -weightAsExample(supports, *noun));
    weights.sparse[view.ownFeature(*predicate)] = 0;

    Explanation explanation;
    explanation.byGroup[std::size_t(FeatureGroup::Vectors)] = dotProduct(weights.dense, view.vector(*noun));
    BestRows strongestFor(Contexts);
    BestRows strongestAgainst(Contexts);
    view.forEach(*noun, [&](const NounFeatures::Entry &entry) {
        constexpr float Rounding = 1e-6F;
        const float contribution = weights.sparse[entry.feature] * entry.value;
        explanation.byGroup[std::size_t(view.groupOf(entry.feature))] += contribution;
        if (entry.feature % NounFeatures::SlotCount < NounFeatures::ClusterSlot &&
            std::abs(contribution) > Rounding)
            (contribution > 0 ? strongestFor : strongestAgainst).offer(entry.feature, std::abs(contribution));
    });
    const auto contextOf = [this](std::uint32_t feature, double contribution) {
        return Explanation::Context{nounRoles()[feature % NounFeatures::SlotCount],
                                    std::string(m_counts->words()[feature / NounFeatures::SlotCount]),
                                    contribution};
    };
    for (const ScoredRow &feature : strongestFor.take())
        explanation.contextsFor.push_back(contextOf(feature.row, feature.score));
    for (const ScoredRow &feature : strongestAgainst.take())
        explanation.contextsAgainst.push_back(contextOf(feature.row, -feature.score));

    FeatureWeights spread = view.zeros();
    view.add(spread, *noun, 1);
    spread.bias = 0;
    spread.sparse[view.ownFeature(*predicate)] = 0;
    BestRows likest(Examples);
    for (const PairCounts::Link &link : m_counts->links(role.opposite(), *predicate)) {
        const float likeness = view.dot(spread, link.word);
        if (link.word != *noun && likeness > 0 &&
            m_counts->association(role.opposite(), *predicate, link).pmi() > 0)
            likest.offer(link.word, likeness);
    }
    for (const ScoredRow &example : likest.take())
        explanation.likeExamples.emplace_back(m_counts->words()[example.row]);
    return explanation;
}

} // namespace semascope::preferences
