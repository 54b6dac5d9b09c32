#include "stackedscorer.h"

#include "adam.h"
#include "neuralkernels.h"

namespace semascope::syntax {
namespace {

constexpr std::size_t ArcWeightCount = 1 << 16;
constexpr std::size_t LabelWeightRows = 1 << 11;

/// Calls visit(column) for the heads that are in the running. No weight makes up for a greater gap, so the
/// other arcs need no features, and nor does a word with one clear head.
template <typename Visitor>
void forEachContender(std::span<const float> scores, const Visitor &visit)
{
    constexpr float Gap = 8;
    const float least = scores[neural::argMax(scores)] - Gap;
    if (std::ranges::count_if(scores, [&](float score) { return score > least; }) < 2)
        return;
    for (std::size_t column = 0; column < scores.size(); ++column) {
        if (scores[column] > least)
            visit(column);
    }
}

} // namespace

StackedScorer::StackedScorer(std::size_t labels)
    : m_scales(1, ScaleCount), m_arcWeights(ArcWeightCount / 256, 256),
      m_labelWeights(LabelWeightRows, labels)
{
    std::ranges::fill(m_scales.value.values().first(FirstLevelLabels), 1.0F);
}

void StackedScorer::reviseArcs(const StackedFeatures &features, neural::View scores) const
{
    const std::span<const float> weights = m_arcWeights.value.values();
    std::vector<float> own(scores.columns);
    for (std::size_t word = 0; word < scores.rows; ++word) {
        const std::span<float> revised = scores.row(word);
        std::ranges::copy(revised, own.begin());
        neural::addScaled(revised, own, scale(Arcs) - 1);
        forEachContender(own, [&](std::size_t column) {
            for (const std::uint32_t feature : features.ofArc(headAt(word, column), int(word)))
                revised[column] += weights[feature % ArcWeightCount];
        });
    }
}

void StackedScorer::reviseLabels(const StackedFeatures &features, std::span<const int> heads,
                                 neural::View scores) const
{
    for (std::size_t word = 0; word < scores.rows; ++word) {
        const std::span<float> revised = scores.row(word);
        const bool agreed = features.tree().heads[word] == heads[word];
        neural::addScaled(revised, revised, scale(agreed ? AgreedLabels : DisputedLabels) - 1);
        if (agreed)
            neural::addScaled(revised, features.tree().labelScores.row(word), scale(FirstLevelLabels));
        for (const std::uint32_t feature : features.ofLabel(heads[word], int(word)))
            neural::addScaled(revised, m_labelWeights.value.row(feature % LabelWeightRows));
    }
}

void StackedScorer::train(std::span<const HeldOutParse> parses, Progress &progress)
{
    constexpr std::size_t Passes = 10;
    constexpr std::size_t Batches = 50;
    constexpr float LearningRate = 0.02F;
    // The inverse variance of a normal prior on the weights.
    constexpr float Penalty = 10;
    neural::Adam adam(parameters());
    for (std::size_t step = 0; step < Passes * Batches; ++step) {
        progress.report(qint64(step), Passes * Batches);
        for (std::size_t i = step % Batches; i < parses.size(); i += Batches) {
            learnArcs(parses[i]);
            learnLabels(parses[i]);
        }
        for (neural::Parameter *weights : {&m_arcWeights, &m_labelWeights})
            neural::addScaled(weights->gradient.values(), weights->value.values(), Penalty / Batches);
        adam.step(LearningRate * (1 - float(step) / (Passes * Batches)), parses.size());
    }
}

void StackedScorer::learnArcs(const HeldOutParse &parse)
{
    neural::Tensor gradient = parse.arcScores;
    reviseArcs(parse.features, gradient.view());
    for (std::size_t word = 0; word < gradient.rows(); ++word) {
        neural::crossEntropy(gradient.row(word), headColumn(word, parse.gold.heads[word]));
        m_scales.gradient(0, Arcs) += neural::dot(gradient.row(word), parse.arcScores.row(word));
        forEachContender(parse.arcScores.row(word), [&](std::size_t column) {
            for (const std::uint32_t feature : parse.features.ofArc(headAt(word, column), int(word)))
                m_arcWeights.gradient.values()[feature % ArcWeightCount] += gradient(word, column);
        });
    }
}

void StackedScorer::learnLabels(const HeldOutParse &parse)
{
    const FirstLevelTree &first = parse.features.tree();
    neural::Tensor gradient = parse.labelScores;
    reviseLabels(parse.features, parse.gold.heads, gradient.view());
    for (std::size_t word = 0; word < gradient.rows(); ++word) {
        const std::span<float> byScore = gradient.row(word);
        neural::crossEntropy(byScore, parse.gold.labels[word]);
        const bool agreed = first.heads[word] == parse.gold.heads[word];
        m_scales.gradient(0, agreed ? AgreedLabels : DisputedLabels) +=
            neural::dot(byScore, parse.labelScores.row(word));
        if (agreed)
            m_scales.gradient(0, FirstLevelLabels) += neural::dot(byScore, first.labelScores.row(word));
        for (const std::uint32_t feature : parse.features.ofLabel(parse.gold.heads[word], int(word)))
            neural::addScaled(m_labelWeights.gradient.row(feature % LabelWeightRows), byScore);
    }
}

} // namespace semascope::syntax
