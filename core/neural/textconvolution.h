#pragma once

#include "layers.h"

#include <array>

namespace semascope::neural {

/// Kim's filters over three, four and five items, each rectified and reduced to its maximum over the
/// sequence.
class TextConvolution
{
public:
    /// What forward() leaves for backward().
    struct Trace
    {
        /// What each row of the input adds to each filter from each place in its window.
        Tensor terms;
        /// By sequence and filter, the item where its best window starts.
        BasicTensor<std::uint32_t> best;
    };

    TextConvolution() = default;
    /// With \a filters of each width.
    TextConvolution(std::size_t inputs, std::size_t filters);

    std::size_t outputs() const { return Widths.size() * m_filters; }

    void randomise(Random &random) { m_terms.randomise(random); }
    void collect(Parameters &parameters) { m_terms.collect(parameters); }

    /// \a inputRows names each item's row of the input, sequence after sequence. The output has a row for
    /// each sequence. A window is cut short if the whole sequence is shorter.
    void forward(std::span<const std::size_t> lengths, ConstView input,
                 std::span<const std::uint32_t> inputRows, Tensor &output, Trace &trace) const;
    /// Uses up the trace.
    void backward(std::span<const std::size_t> lengths, ConstView input,
                  std::span<const std::uint32_t> inputRows, ConstView output, ConstView outputGradient,
                  Trace &trace, Tensor &inputGradient);

private:
    static constexpr std::array<std::size_t, 3> Widths{3, 4, 5};
    /// How many places the narrower windows have together, and all of them last.
    static constexpr std::array<std::size_t, 4> PlacesBefore{0, 3, 7, 12};

    std::size_t m_filters = 0;
    Linear m_terms;
};

} // namespace semascope::neural
