#pragma once

#include "progress.h"
#include "stackedfeatures.h"

namespace semascope::syntax {

/// A sentence as it was analysed by a network that had not been trained on it.
struct HeldOutParse
{
    StackedFeatures features;
    neural::Tensor arcScores;
    /// For the gold arcs.
    neural::Tensor labelScores;
    Tree gold;
};

/// Revises the second level's scores in the light of the first level's tree. It is linear, and each arc is
/// still scored by itself, so decoding stays exact.
class StackedScorer
{
public:
    explicit StackedScorer(std::size_t labels);

    neural::Parameters parameters() { return {&m_scales, &m_arcWeights, &m_labelWeights}; }

    void reviseArcs(const StackedFeatures &features, neural::View scores) const;
    void reviseLabels(const StackedFeatures &features, std::span<const int> heads, neural::View scores) const;

    void train(std::span<const HeldOutParse> parses, Progress &progress);

private:
    enum Scale : std::size_t { Arcs, AgreedLabels, DisputedLabels, FirstLevelLabels, ScaleCount };

    float scale(Scale which) const { return m_scales.value(0, which); }
    void learnArcs(const HeldOutParse &parse);
    void learnLabels(const HeldOutParse &parse);

    neural::Parameter m_scales;
    neural::Parameter m_arcWeights;
    neural::Parameter m_labelWeights;
};

} // namespace semascope::syntax
