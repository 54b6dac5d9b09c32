#pragma once

#include "basemodel.h"
#include "passagetopics.h"

namespace semascope::fluency {

/// What a classifier can notice of a sentence that a trigram cannot. Each is a group of features.
enum class Cue { WordClasses, DistantWords, Repeats, Subject, Brackets, Length, Rarity };
constexpr std::size_t CueCount = std::size_t(Cue::Rarity) + 1;

/// For tables, and not translated.
QString nameOf(Cue cue);
QString titleOf(Cue cue);
QString explanationOf(Cue cue);

constexpr std::size_t FeatureCount = 16;
using Features = std::array<float, FeatureCount>;

Cue cueOfFeature(std::size_t feature);

/// Measures whole sentences. Most features are sums over the words of how much better some other predictor,
/// counted on the trigram's own text, foresees the word.
class SentenceFeatures
{
public:
    /// The trigram, two models of classes, two that skip a word, and the sentence's earlier words.
    static constexpr std::size_t PredictorCount = 6;
    using PerPredictor = std::array<float, PredictorCount>;

    /// What takes long to learn, and so is stored.
    struct Clusters
    {
        std::vector<Symbol> coarseClasses;
        std::vector<Symbol> fineClasses;
        std::vector<std::uint32_t> topics;

        static Clusters learn(const BaseModel &base, Progress &progress);
    };

    SentenceFeatures(std::shared_ptr<const BaseModel> base, Clusters clusters, Progress &progress);

    const BaseModel &base() const { return *m_base; }
    const Clusters &clusters() const { return m_clusters; }

    /// The predictors' weights when they are mixed.
    const PerPredictor &mixture() const { return m_mixture; }
    void setMixture(const PerPredictor &mixture) { m_mixture = mixture; }
    /// On text that the base model has not seen.
    void fitMixture(const std::vector<Symbols> &sentences, Progress &progress);

    Features of(Symbols sentence) const;

private:
    struct ClassModel
    {
        ClassModel(const SymbolText &text, const std::vector<Symbol> &classes, Progress &progress);
        std::vector<Trigram> classTrigrams(Symbols words) const;
        std::vector<float> probabilities(Symbols sentence) const;

        std::vector<Symbol> classOf;
        KneserNey trigrams;
        std::vector<float> shareOfClass;
    };

    /// For each token.
    std::vector<PerPredictor> predict(Symbols sentence) const;
    void measureBrackets(Symbols sentence, Features &features) const;

    std::shared_ptr<const BaseModel> m_base;
    Clusters m_clusters;
    ClassModel m_coarse;
    ClassModel m_fine;
    KneserNey m_skippingSecond;
    KneserNey m_skippingFirst;
    PassageTopics m_topics;
    /// By symbol.
    std::vector<float> m_frequencies;
    /// By symbol: 0, or the number of a kind of bracket, negative if it closes.
    std::vector<std::int8_t> m_brackets;
    PerPredictor m_mixture{1, 1, 1, 1, 1, 1};
};

} // namespace semascope::fluency
