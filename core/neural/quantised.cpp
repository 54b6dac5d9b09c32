#include "quantised.h"

#include "neuralkernels.h"

#include <cmath>
#include <numeric>

namespace semascope::neural {

float quantise(std::span<const float> values, std::span<std::int8_t> multiples)
{
    float largest = 0;
    for (const float value : values)
        largest = std::max(largest, std::abs(value));
    const float step = std::max(largest, 1e-20F) / MaxSignedFactor;
    std::ranges::transform(values, multiples.begin(),
                           [&](float value) { return std::int8_t(std::lround(value / step)); });
    return step;
}

QuantisedLinear::QuantisedLinear(const Linear &layer) : m_weights(layer.outputs(), layer.inputs())
{
    for (std::size_t output = 0; output < layer.outputs(); ++output) {
        const std::span<std::int8_t> row = m_weights.row(output);
        const float scale = quantise(layer.weights.value.row(output), row) / ByteUnit;
        m_scales.push_back(scale);
        m_offsets.push_back(layer.bias.value(0, output) -
                            scale * float(ByteZero * std::accumulate(row.begin(), row.end(), 0)));
    }
}

void QuantisedLinear::forward(ByteView input, Tensor &output, SumTensor &scratch) const
{
    scratch.reshape(input.rows, m_weights.rows());
    output.reshape(input.rows, m_weights.rows());
    multiplyRows(input, m_weights.view(), scratch.view());
    for (std::size_t row = 0; row < input.rows; ++row)
        rescale(scratch.row(row), m_scales.data(), m_offsets.data(), output.row(row).data());
}

QuantisedBiLstm::QuantisedBiLstm(const BiLstm &layer)
    : m_units(layer.units()), m_gates{QuantisedLinear(layer.gates(SequenceBatch::Forward)),
                                      QuantisedLinear(layer.gates(SequenceBatch::Backward))}
{
}

void QuantisedBiLstm::forward(const SequenceBatch &batch, ByteView input, ByteTensor &output,
                              SumTensor &scratch) const
{
    output.reshape(batch.rows(), 2 * m_units);
    // Item and state go through one product per step, so that all a step touches stays in the cache.
    ByteTensor joined;
    Tensor cells;
    for (const std::size_t direction : {SequenceBatch::Forward, SequenceBatch::Backward}) {
        const QuantisedLinear &gates = m_gates[direction];
        joined.reset(batch.width(0), input.columns + m_units, ByteZero);
        cells.reset(batch.width(0), m_units);
        for (std::size_t step = 0; step < batch.steps(); ++step) {
            const auto rows = batch.rowsByStep(direction).subspan(batch.start(step), batch.width(step));
            for (std::size_t i = 0; i < rows.size(); ++i)
                std::ranges::copy(input.row(rows[i]), joined.row(i).data());
            scratch.reshape(rows.size(), 4 * m_units);
            multiplyRows(joined.view().middleRows(0, rows.size()), gates.m_weights.view(), scratch.view());
            for (std::size_t i = 0; i < rows.size(); ++i) {
                std::uint8_t *state = &joined(i, input.columns);
                quantisedLstmStep(scratch.row(i), gates.m_scales.data(), gates.m_offsets.data(), &cells(i, 0),
                                  state);
                std::copy_n(state, m_units, &output(rows[i], direction * m_units));
            }
        }
    }
}

} // namespace semascope::neural
