#include "bilstm.h"

#include "neuralkernels.h"

#include <cmath>
#include <numeric>

namespace semascope::neural {

BiLstm::BiLstm(std::size_t inputs, std::size_t units)
    : m_gates{Linear(inputs + units, 4 * units), Linear(inputs + units, 4 * units)}
{
}

void BiLstm::randomise(Random &random)
{
    for (Linear &gates : m_gates) {
        gates.weights.randomise(random, std::sqrt(6.0F / float(gates.inputs())));
        // An open forget gate lets gradients through from the start.
        std::ranges::fill(gates.bias.value.values().subspan(units(), units()), 0.5F);
    }
}

void BiLstm::collect(Parameters &parameters)
{
    for (Linear &gates : m_gates)
        gates.collect(parameters);
}

void BiLstm::forward(const SequenceBatch &batch, ConstView input, Tensor &output, Trace &trace,
                     std::span<const std::uint32_t> inputRows) const
{
    trace.inputRows.assign(inputRows.begin(), inputRows.end());
    if (inputRows.empty()) {
        trace.inputRows.resize(batch.rows());
        std::iota(trace.inputRows.begin(), trace.inputRows.end(), 0);
    }
    trace.input.reshape(trace.isForLearning ? input.rows : 0, inputs());
    for (std::size_t row = 0; row < trace.input.rows(); ++row)
        std::ranges::copy(input.row(row), trace.input.row(row).begin());

    output.reshape(batch.rows(), outputs());
    trace.projections.reshape(input.rows, 4 * units());
    for (const std::size_t direction : {SequenceBatch::Forward, SequenceBatch::Backward}) {
        for (std::size_t row = 0; row < input.rows; ++row)
            std::ranges::copy(m_gates[direction].bias.value.values(), trace.projections.row(row).begin());
        trace.product.prepare(inputWeights(direction), true, trace.precision);
        trace.product.multiply(input, trace.projections.view(), {.accumulate = true});
        forwardPass(batch, direction, output.view().middleColumns(direction * units(), units()), trace);
    }
}

void BiLstm::backward(const SequenceBatch &batch, Trace &trace, ConstView outputGradient,
                      Tensor *inputGradient)
{
    constexpr ProductOptions AddOverRows{.transposeLeft = true, .accumulate = true};
    if (inputGradient)
        inputGradient->reset(trace.input.rows(), inputs());
    for (const std::size_t direction : {SequenceBatch::Forward, SequenceBatch::Backward}) {
        backwardPass(batch, direction, outputGradient.middleColumns(direction * units(), units()), trace);

        Linear &gates = m_gates[direction];
        const View byWeights = gates.weights.gradient.view();
        trace.product.prepare(trace.passes[direction].states.view(), false, trace.precision);
        trace.product.multiply(trace.passes[direction].gates.view(),
                               byWeights.middleColumns(inputs(), units()), AddOverRows);
        trace.product.prepare(trace.input.view(), false, trace.precision);
        trace.product.multiply(trace.projections.view(), byWeights.middleColumns(0, inputs()), AddOverRows);
        for (std::size_t row = 0; row < trace.projections.rows(); ++row)
            addScaled(gates.bias.gradient.values(), trace.projections.row(row));
        if (inputGradient) {
            trace.product.prepare(inputWeights(direction), false, trace.precision);
            trace.product.multiply(trace.projections.view(), inputGradient->view(), {.accumulate = true});
        }
    }
}

void BiLstm::forwardPass(const SequenceBatch &batch, std::size_t direction, View output, Trace &trace) const
{
    const std::span<const std::size_t> rows = batch.rowsByStep(direction);
    Trace::Pass &pass = trace.passes[direction];
    const std::size_t kept = trace.isForLearning ? rows.size() : batch.width(0);
    const auto placeOf = [&](std::size_t step) { return trace.isForLearning ? batch.start(step) : 0; };
    pass.states.reshape(kept, units());
    pass.gates.reshape(kept, 4 * units());
    pass.cells.reshape(kept, units());
    std::ranges::fill(pass.states.values().first(batch.width(0) * units()), 0.0F);

    trace.product.prepare(stateWeights(direction), true, trace.precision);
    const std::vector<float> emptyCell(units());
    for (std::size_t step = 0; step < batch.steps(); ++step) {
        const std::span<const std::size_t> items = rows.subspan(batch.start(step), batch.width(step));
        const View gates = pass.gates.view().middleRows(placeOf(step), items.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            std::ranges::copy(trace.projections.row(trace.inputRows[items[i]]), gates.row(i).begin());
        if (step > 0)
            trace.product.multiply(pass.states.view().middleRows(placeOf(step), items.size()), gates,
                                   {.accumulate = true});
        for (std::size_t i = 0; i < items.size(); ++i) {
            const std::span<float> state = output.row(items[i]);
            const float *previousCell = step > 0 ? &pass.cells(placeOf(step - 1) + i, 0) : emptyCell.data();
            lstmStep(gates.row(i), previousCell, &pass.cells(placeOf(step) + i, 0), state.data());
            if (i < batch.width(step + 1))
                std::ranges::copy(state, pass.states.row(placeOf(step + 1) + i).begin());
        }
    }
}

void BiLstm::backwardPass(const SequenceBatch &batch, std::size_t direction, ConstView outputGradient,
                          Trace &trace) const
{
    const std::span<const std::size_t> rows = batch.rowsByStep(direction);
    Trace::Pass &pass = trace.passes[direction];
    trace.projections.reset(trace.input.rows(), 4 * units());
    trace.product.prepare(stateWeights(direction), false, trace.precision);
    Tensor byState(batch.width(0), units());
    Tensor byCell(batch.width(0), units());
    const std::vector<float> emptyCell(units());
    for (std::size_t step = batch.steps(); step-- > 0;) {
        const std::size_t start = batch.start(step);
        const std::size_t width = batch.width(step);
        for (std::size_t i = 0; i < width; ++i) {
            addScaled(byState.row(i), outputGradient.row(rows[start + i]));
            const float *previousCell =
                step > 0 ? &pass.cells(batch.start(step - 1) + i, 0) : emptyCell.data();
            lstmStepGradient(pass.gates.row(start + i), previousCell, &pass.cells(start + i, 0),
                             &byState(i, 0), &byCell(i, 0));
            addScaled(trace.projections.row(trace.inputRows[rows[start + i]]), pass.gates.row(start + i));
        }
        if (step > 0)
            trace.product.multiply(pass.gates.view().middleRows(start, width),
                                   byState.view().middleRows(0, width));
    }
}

ConstView BiLstm::inputWeights(std::size_t direction) const
{
    return m_gates[direction].weights.value.view().middleColumns(0, inputs());
}

ConstView BiLstm::stateWeights(std::size_t direction) const
{
    return m_gates[direction].weights.value.view().middleColumns(inputs(), units());
}

} // namespace semascope::neural
