#pragma once

#include "classifiers.h"

namespace semascope::preferences {

/// What a model makes of a pair.
struct Judgement
{
    /// The predicate's classifier alone: above 0 it accepts the noun. It never goes by the pair's own count,
    /// nor by the noun as an example. There is none for a predicate that has no examples.
    std::optional<double> margin;
    /// The predicate is the first.
    Association association;

    /// Joins the margin with how often the pair and the noun occur, on one scale for all predicates.
    double score() const;
};

/// Why a classifier accepts or refuses a noun.
struct Explanation
{
    /// The noun has \a role beside \a word.
    struct Context
    {
        Role role;
        std::string word;
        double contribution = 0;
    };

    /// What each group adds to the margin. The rest is the predicate's bias.
    std::array<double, FeatureGroupCount> byGroup{};
    /// Those that add most, and those that take most away, strongest first.
    std::vector<Context> contextsFor;
    std::vector<Context> contextsAgainst;
    /// The predicate's attested nouns that it is most like.
    std::vector<std::string> likeExamples;
};

/// Discriminative selectional preference (Bergsma, Lin and Goebel 2008): a classifier of nouns for each verb
/// and adjective. It holds all that it needs, and so outlives its corpora.
class PreferenceModel
{
public:
    /// By selecting relation and by predicate.
    using Classifiers = std::array<std::vector<Classifier>, SelectingRelations.size()>;

    PreferenceModel(std::shared_ptr<const PairCounts> counts, NounFeatures features,
                    PreferenceSettings settings, Classifiers classifiers);

    const PairCounts &counts() const { return *m_counts; }
    const NounFeatures &features() const { return m_features; }
    const PreferenceSettings &settings() const { return m_settings; }
    const Classifier &classifier(Relation relation, std::uint32_t predicate) const
    {
        return m_classifiers[std::size_t(relation)][predicate];
    }

    /// Of a word in a role of a selecting relation, with each of \a partners. Calls for several roles of one
    /// noun are quicker if they share \a products, which starts out empty.
    std::vector<Judgement> judge(Role role, std::uint32_t word, std::span<const std::uint32_t> partners,
                                 std::vector<float> *products = nullptr) const;
    /// One for each pair; none where the model does not know one of the words as that part of speech.
    std::vector<std::optional<Judgement>> judge(std::span<const Dependency> pairs, Progress &progress) const;

    /// Empty where judge() has no margin.
    Explanation explain(const Dependency &pair) const;

    /// The word's number, if it can have the role.
    std::optional<std::uint32_t> find(Role role, std::string_view word) const;

private:
    FeatureWeights weightsOf(Relation relation, std::uint32_t predicate) const;
    std::vector<std::optional<double>> marginsOfPredicate(Relation relation, std::uint32_t predicate,
                                                          std::span<const std::uint32_t> nouns) const;
    std::vector<std::optional<double>> marginsOfNoun(Relation relation, std::uint32_t noun,
                                                     std::span<const std::uint32_t> predicates,
                                                     std::vector<float> *shared) const;
    double ownValueOfSupports(const NounFeatures::View &view, Relation relation, std::uint32_t predicate,
                              std::uint32_t noun) const;

    std::shared_ptr<const PairCounts> m_counts;
    NounFeatures m_features;
    PreferenceSettings m_settings;
    Classifiers m_classifiers;
};

} // namespace semascope::preferences
