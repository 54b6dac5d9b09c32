#include "bilstm.h"

#include "neuralkernels.h"

#include <cmath>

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

void BiLstm::forward(const SequenceBatch &batch, ConstView input, Tensor &output, Trace &trace) const
{
    output.reshape(batch.rows(), outputs());
    for (const std::size_t direction : {SequenceBatch::Forward, SequenceBatch::Backward}) {
        forwardPass(batch, direction, input, output.view().middleColumns(direction * units(), units()),
                    trace.passes[direction]);
    }
}

void BiLstm::backward(const SequenceBatch &batch, Trace &trace, ConstView outputGradient,
                      Tensor *inputGradient)
{
    if (inputGradient)
        inputGradient->reset(batch.rows(), inputs());
    for (const std::size_t direction : {SequenceBatch::Forward, SequenceBatch::Backward}) {
        Trace::Pass &pass = trace.passes[direction];
        backwardPass(batch, direction, outputGradient.middleColumns(direction * units(), units()), pass);
        if (!inputGradient)
            continue;
        trace.scratch.reshape(batch.rows(), inputs());
        multiply(pass.gates.view(), inputWeights(direction), trace.scratch.view());
        for (std::size_t item = 0; item < batch.rows(); ++item)
            addScaled(inputGradient->row(batch.rowsByStep(direction)[item]), trace.scratch.row(item));
    }
}

void BiLstm::forwardPass(const SequenceBatch &batch, std::size_t direction, ConstView input, View output,
                         Trace::Pass &pass) const
{
    const std::span<const std::size_t> rows = batch.rowsByStep(direction);
    pass.inputs.reset(rows.size(), inputs() + units());
    pass.gates.reshape(rows.size(), 4 * units());
    pass.cells.reshape(rows.size(), units());
    for (std::size_t item = 0; item < rows.size(); ++item) {
        std::ranges::copy(input.row(rows[item]), pass.inputs.row(item).begin());
        std::ranges::copy(m_gates[direction].bias.value.values(), pass.gates.row(item).begin());
    }
    constexpr ProductOptions AddProduct{.transposeRight = true, .accumulate = true};
    multiply(pass.inputs.view().middleColumns(0, inputs()), inputWeights(direction), pass.gates.view(),
             AddProduct);

    const View states = pass.inputs.view().middleColumns(inputs(), units());
    const std::vector<float> emptyCell(units());
    for (std::size_t step = 0; step < batch.steps(); ++step) {
        const std::size_t start = batch.start(step);
        const std::size_t width = batch.width(step);
        if (step > 0) {
            multiply(states.middleRows(start, width), stateWeights(direction),
                     pass.gates.view().middleRows(start, width), AddProduct);
        }
        for (std::size_t i = 0; i < width; ++i) {
            const std::span<float> state = output.row(rows[start + i]);
            const float *previousCell =
                step > 0 ? &pass.cells(batch.start(step - 1) + i, 0) : emptyCell.data();
            lstmStep(pass.gates.row(start + i), previousCell, &pass.cells(start + i, 0), state.data());
            if (i < batch.width(step + 1))
                std::ranges::copy(state, states.row(start + width + i).begin());
        }
    }
}

void BiLstm::backwardPass(const SequenceBatch &batch, std::size_t direction, ConstView outputGradient,
                          Trace::Pass &pass)
{
    const std::span<const std::size_t> rows = batch.rowsByStep(direction);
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
        }
        if (step > 0) {
            multiply(pass.gates.view().middleRows(start, width), stateWeights(direction),
                     byState.view().middleRows(0, width));
        }
    }
    m_gates[direction].addGradients(pass.inputs.view(), pass.gates.view());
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
