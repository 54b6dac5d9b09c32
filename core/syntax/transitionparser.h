#pragma once

#include "layers.h"
#include "tree.h"

namespace semascope::syntax {

struct FirstLevelTree : Tree
{
    /// By how much the closest decision was won while each word was on top of the stack.
    std::vector<float> margins;
    /// A row for each word's arc.
    neural::Tensor labelScores;
};

/// The first level: a greedy arc-hybrid parser. It sees the top two words of the stack, the next word, and
/// the labels it has given to their outermost dependants.
class TransitionParser
{
public:
    TransitionParser(std::size_t units, std::size_t labels);

    /// The width of a word's row: what it adds to the hidden layer in each of the three places.
    std::size_t inputs() const { return 3 * m_output.inputs(); }

    void randomise(neural::Random &random);
    void collect(neural::Parameters &parameters);

    FirstLevelTree parse(neural::ConstView words) const;

    /// Adds to the gradients, and returns the loss. With probability \a exploration it goes on from its own
    /// choice even if that is wrong; a dynamic oracle then says how to lose fewest of the remaining arcs.
    float learn(neural::ConstView words, const Tree &gold, neural::View gradient, float exploration,
                neural::Random &random);

private:
    class Run;

    std::size_t m_labels;
    neural::Parameter m_context;
    /// The moves, then the labels of a left arc, then those of a right arc.
    neural::Linear m_output;
};

} // namespace semascope::syntax
