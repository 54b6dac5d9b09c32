#include "scoringhead.h"

#include "neuralkernels.h"

namespace semascope::presupposition {

neural::Dropout fixedDropout(float rate)
{
    neural::Random random;
    return {rate, random};
}

ScoringHead::ScoringHead(std::size_t inputs, std::size_t units, std::size_t outputs, float dropout)
    : m_hidden(inputs, units), m_output(units, outputs), m_dropout(fixedDropout(dropout))
{
}

void ScoringHead::randomise(neural::Random &random)
{
    m_hidden.randomise(random);
    m_output.randomise(random);
}

void ScoringHead::collect(neural::Parameters &parameters)
{
    m_hidden.collect(parameters);
    m_output.collect(parameters);
}

neural::Tensor ScoringHead::score(neural::ConstView input) const
{
    neural::Tensor scores;
    m_output.forward(hiddenOf(input).view(), scores);
    return scores;
}

neural::Tensor ScoringHead::learn(neural::ConstView input, const Classifier::Critic &critic,
                                  neural::Random &random)
{
    neural::Tensor hidden = hiddenOf(input);
    m_dropout.forward(hidden.view(), random);
    neural::Tensor scores;
    m_output.forward(hidden.view(), scores);
    critic(scores.view());

    neural::Tensor byHidden;
    m_output.backward(hidden.view(), scores.view(), byHidden);
    m_dropout.backward(byHidden.view());
    neural::rectifierGradient(hidden.values(), byHidden.values());
    neural::Tensor byInput;
    m_hidden.backward(input, byHidden.view(), byInput);
    return byInput;
}

neural::Tensor ScoringHead::hiddenOf(neural::ConstView input) const
{
    neural::Tensor hidden;
    m_hidden.forward(input, hidden);
    for (float &value : hidden.values())
        value = std::max(value, 0.0F);
    return hidden;
}

} // namespace semascope::presupposition
