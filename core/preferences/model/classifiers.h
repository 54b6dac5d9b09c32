#pragma once

#include "nounfeatures.h"

#include <random>

namespace semascope::preferences {

/// A noun that a predicate's classifier rests on: its weights are the sum of these nouns' features, each
/// times its weight, which is negative for a counter-example. That takes far less room than the weights.
struct SupportNoun
{
    std::uint32_t noun = 0;
    float weight = 0;
};

/// In rising order of noun; empty for a word that has no classifier.
using Classifier = std::vector<SupportNoun>;

struct TrainingExample
{
    std::uint32_t noun = 0;
    bool isPositive = false;
    float cost = 0;
};

/// Draws nouns that are about as common in a relation as a given one, so that being common tells nothing.
class MatchedNouns
{
public:
    MatchedNouns(const PairCounts &counts, Relation relation);

    /// None if all that are tried are \a isTaken.
    std::optional<std::uint32_t> draw(std::uint32_t noun, std::mt19937 &random,
                                      const std::function<bool(std::uint32_t)> &isTaken) const;

private:
    Column m_byFrequency;
    Column m_rank;
};

/// The user's verdicts on pairs, by predicate and noun: true for plausible.
using PairVerdicts = std::map<std::pair<std::uint32_t, std::uint32_t>, bool>;

/// Makes the examples of one relation's predicates, and fits a linear support vector machine to each.
/// One thread uses one trainer.
class ClassifierTrainer
{
public:
    ClassifierTrainer(const PairCounts &counts, const NounFeatures &features, Relation relation,
                      const PreferenceSettings &settings, const PairVerdicts &verdicts);

    /// They depend on the seed and the predicate alone.
    std::vector<TrainingExample> examplesOf(std::uint32_t predicate) const;

    /// By dual coordinate descent (Hsieh et al. 2008).
    Classifier fit(std::uint32_t predicate, std::vector<TrainingExample> examples);

    /// Weights are whole multiples of this, so that they can be stored as small numbers.
    static float weightStep(const PreferenceSettings &settings);

private:
    const PairCounts &m_counts;
    NounFeatures::View m_view;
    Role m_role;
    const PreferenceSettings &m_settings;
    const PairVerdicts &m_verdicts;
    MatchedNouns m_matched;
    std::vector<float> m_squaredLengths;
    /// All zeros between two fits.
    FeatureWeights m_weights;
};

} // namespace semascope::preferences
