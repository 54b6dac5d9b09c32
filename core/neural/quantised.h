#pragma once

#include "bilstm.h"

/// Trained layers in 8-bit arithmetic, for speed. Their inputs lie between -1 and 1, coded by toBytes().
namespace semascope::neural {

using ByteTensor = BasicTensor<std::uint8_t>;
using ByteView = MatrixView<const std::uint8_t>;
using SumTensor = BasicTensor<std::int32_t>;

/// Rounds \a values to whole multiples, up to MaxSignedFactor, of the step that it returns.
float quantise(std::span<const float> values, std::span<std::int8_t> multiples);

class QuantisedLinear
{
public:
    explicit QuantisedLinear(const Linear &layer);

    void forward(ByteView input, Tensor &output, SumTensor &scratch) const;

private:
    friend class QuantisedBiLstm;

    BasicTensor<std::int8_t> m_weights;
    std::vector<float> m_scales;
    std::vector<float> m_offsets;
};

class QuantisedBiLstm
{
public:
    explicit QuantisedBiLstm(const BiLstm &layer);

    void forward(const SequenceBatch &batch, ByteView input, ByteTensor &output, SumTensor &scratch) const;

private:
    std::size_t m_units;
    std::array<QuantisedLinear, 2> m_gates;
};

} // namespace semascope::neural
