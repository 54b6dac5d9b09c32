#pragma once

#include "classifier.h"
#include "layers.h"

namespace semascope::presupposition {

/// Dropout with masks that are the same in every run, so that training can be resumed exactly.
neural::Dropout fixedDropout(float rate);

/// The end of each network: a rectified dense layer, dropout, and the scores.
class ScoringHead
{
public:
    ScoringHead(std::size_t inputs, std::size_t units, std::size_t outputs, float dropout);

    void randomise(neural::Random &random);
    void collect(neural::Parameters &parameters);

    neural::Tensor score(neural::ConstView input) const;
    /// Returns the gradient of the input.
    neural::Tensor learn(neural::ConstView input, const Classifier::Critic &critic, neural::Random &random);

private:
    neural::Tensor hiddenOf(neural::ConstView input) const;

    neural::Linear m_hidden;
    neural::Linear m_output;
    neural::Dropout m_dropout;
};

} // namespace semascope::presupposition
