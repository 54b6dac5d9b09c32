#pragma once

#include "layers.h"
#include "preparedproduct.h"
#include "sequencebatch.h"

namespace semascope::neural {

/// One bidirectional LSTM layer. An output row is the forward state followed by the backward state.
class BiLstm
{
public:
    /// What forward() leaves for backward(). Keep one between batches, to reuse its memory.
    struct Trace
    {
        /// Rows are in the order of SequenceBatch::rowsByStep().
        struct Pass
        {
            /// The state before each item.
            Tensor states;
            Tensor gates;
            Tensor cells;
        };

        Precision precision = Precision::Exact;
        /// If not, only the latest step is kept, and there can be no backward().
        bool isForLearning = true;

        std::array<Pass, 2> passes;
        Tensor input;
        std::vector<std::uint32_t> inputRows;
        /// What each row of the input adds to the gates, and later the gradient of that.
        Tensor projections;
        PreparedProduct product;
    };

    BiLstm() = default;
    /// \a units is the size of each direction's state.
    BiLstm(std::size_t inputs, std::size_t units);

    std::size_t inputs() const { return m_gates[0].inputs() - units(); }
    std::size_t units() const { return m_gates[0].outputs() / 4; }
    std::size_t outputs() const { return 2 * units(); }
    /// From an item and the state before it to the sums that lstmStep() takes.
    const Linear &gates(std::size_t direction) const { return m_gates[direction]; }

    void randomise(Random &random);
    void collect(Parameters &parameters);

    /// If there are \a inputRows, they name each item's row of the input. A word that recurs is then
    /// multiplied by the input weights only once.
    void forward(const SequenceBatch &batch, ConstView input, Tensor &output, Trace &trace,
                 std::span<const std::uint32_t> inputRows = {}) const;
    /// Uses up the trace. Pass no \a inputGradient where the input is fixed.
    void backward(const SequenceBatch &batch, Trace &trace, ConstView outputGradient, Tensor *inputGradient);

private:
    void forwardPass(const SequenceBatch &batch, std::size_t direction, View output, Trace &trace) const;
    void backwardPass(const SequenceBatch &batch, std::size_t direction, ConstView outputGradient,
                      Trace &trace) const;
    ConstView inputWeights(std::size_t direction) const;
    ConstView stateWeights(std::size_t direction) const;

    std::array<Linear, 2> m_gates;
};

} // namespace semascope::neural
