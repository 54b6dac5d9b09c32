#include "textconvolution.h"

#include "neuralkernels.h"

namespace semascope::neural {

TextConvolution::TextConvolution(std::size_t inputs, std::size_t filters)
    : m_filters(filters), m_terms(inputs, PlacesBefore.back() * filters)
{
}

void TextConvolution::forward(std::span<const std::size_t> lengths, ConstView input,
                              std::span<const std::uint32_t> inputRows, Tensor &output, Trace &trace) const
{
    m_terms.forward(input, trace.terms);
    output.reset(lengths.size(), outputs());
    trace.best.reset(lengths.size(), outputs());
    std::vector<float> response(m_filters);
    std::vector<const float *> window;
    for (std::size_t sequence = 0, first = 0; sequence < lengths.size(); first += lengths[sequence++]) {
        for (std::size_t kind = 0; kind < Widths.size(); ++kind) {
            window.resize(std::min(Widths[kind], lengths[sequence]));
            float *maxima = &output(sequence, kind * m_filters);
            std::uint32_t *best = &trace.best(sequence, kind * m_filters);
            for (std::size_t item = first; item + window.size() <= first + lengths[sequence]; ++item) {
                for (std::size_t place = 0; place < window.size(); ++place)
                    window[place] =
                        &trace.terms(inputRows[item + place], (PlacesBefore[kind] + place) * m_filters);
                rectifiedSum(window, response);
                for (std::size_t filter = 0; filter < m_filters; ++filter) {
                    best[filter] = response[filter] > maxima[filter] ? std::uint32_t(item) : best[filter];
                    maxima[filter] = std::max(maxima[filter], response[filter]);
                }
            }
        }
    }
}

void TextConvolution::backward(std::span<const std::size_t> lengths, ConstView input,
                               std::span<const std::uint32_t> inputRows, ConstView output,
                               ConstView outputGradient, Trace &trace, Tensor &inputGradient)
{
    Tensor &byTerms = trace.terms;
    byTerms.reset(input.rows, m_terms.outputs());
    for (std::size_t sequence = 0; sequence < lengths.size(); ++sequence) {
        for (std::size_t column = 0; column < outputs(); ++column) {
            if (output(sequence, column) <= 0)
                continue;
            const std::size_t kind = column / m_filters;
            for (std::size_t place = 0; place < std::min(Widths[kind], lengths[sequence]); ++place)
                byTerms(inputRows[trace.best(sequence, column) + place],
                        (PlacesBefore[kind] + place) * m_filters + column % m_filters) +=
                    outputGradient(sequence, column);
        }
    }
    m_terms.backward(input, byTerms.view(), inputGradient);
}

} // namespace semascope::neural
