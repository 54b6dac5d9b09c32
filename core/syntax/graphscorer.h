#pragma once

#include "layers.h"
#include "tree.h"

namespace semascope::syntax {

/// The second level's own view of a sentence: a biaffine score for every possible arc (Dozat and Manning
/// 2017), and a small network for the labels of the chosen ones.
class GraphScorer
{
public:
    GraphScorer(std::size_t arcUnits, std::size_t labelUnits, std::size_t labels);

    /// The width of a word's row: itself as head and as dependant, for arcs and then for labels.
    std::size_t inputs() const { return 2 * (arcUnits() + labelUnits()); }

    void randomise(neural::Random &random);
    void collect(neural::Parameters &parameters);

    /// Laid out as headColumn() says.
    neural::Tensor scoreArcs(neural::ConstView words) const;
    /// A row of label scores for each word.
    neural::Tensor scoreLabels(neural::ConstView words, std::span<const int> heads) const;

    /// Adds to the gradients, and returns the loss.
    float learn(neural::ConstView words, const Tree &gold, neural::View gradient);

private:
    struct ArcPass;

    std::size_t arcUnits() const { return m_query.inputs(); }
    std::size_t labelUnits() const { return m_labeller.inputs(); }

    ArcPass arcPass(neural::ConstView words) const;
    neural::Tensor labelHidden(neural::ConstView words, std::span<const int> heads) const;
    float learnArcs(neural::ConstView words, const Tree &gold, neural::View gradient);
    float learnLabels(neural::ConstView words, const Tree &gold, neural::View gradient);

    /// From a dependant to the kind of head it wants, and to a score for each offset that head may have.
    neural::Linear m_query;
    neural::Parameter m_labelOffsets;
    neural::Linear m_labeller;
};

} // namespace semascope::syntax
