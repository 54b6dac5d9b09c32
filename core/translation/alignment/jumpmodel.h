#pragma once

#include "tensor.h"

namespace semascope::translation {

/// Where the word that explains one word stands, given where the one for the word before stood: the hidden
/// Markov model of Vogel, Ney and Tillmann (1996), with Och and Ney's empty words that remember the place.
///
/// A lattice has a row for each word to be explained. Column 0 is for no word, and column i for the i-th word
/// of the other sentence. It comes in holding translation probabilities and leaves holding posteriors.
class JumpModel
{
public:
    /// At first, a jump is as likely as its length to the power of minus \a decay.
    explicit JumpModel(float decay);

    void infer(neural::View lattice, bool countsJumps);
    /// Learns from the jumps that have been counted.
    void update();

private:
    void setWeights(const std::vector<float> &weights);
    void runForward(neural::ConstView lattice);
    void runBackward(neural::View lattice, bool countsJumps);

    float m_decay;
    /// By the length of the jump, with 0 in the middle.
    std::vector<float> m_weights;
    std::vector<float> m_reversedWeights;
    std::vector<double> m_summedWeights;
    std::vector<float> m_counts;

    // For one sentence, by position.
    std::vector<float> m_normalisers;
    std::vector<float> m_backward;
    std::vector<float> m_leaving;
    std::vector<float> m_arriving;
    /// By word and position: the forward probability of all states there, and of the one that is a word.
    neural::Tensor m_forward;
    neural::Tensor m_linked;
    std::vector<float> m_scales;
};

/// The same as JumpModel::infer() for IBM model 1, in which all positions are equally likely.
void inferWithoutOrder(neural::View lattice);

} // namespace semascope::translation
