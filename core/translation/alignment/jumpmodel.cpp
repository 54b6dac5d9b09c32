#include "jumpmodel.h"

#include "parallelcorpus.h"

#include <array>
#include <cmath>
#include <numeric>

namespace semascope::translation {
namespace {

constexpr std::size_t Lanes = 8;
/// The index of a jump of length 0.
constexpr std::size_t NoJump = MaxPairWords + 2 * Lanes;
constexpr float UnlinkedShare = 0.1F;

std::size_t paddedToLanes(std::size_t size)
{
    return (size + Lanes - 1) / Lanes * Lanes;
}

/// result[i] = the sum over k of values[k] * weights[i - k], in blocks that compilers keep in registers.
void convolve(std::span<const float> values, const float *weights, float *result)
{
    for (std::size_t first = 0; first < values.size(); first += Lanes) {
        std::array<float, Lanes> sums{};
        const float *block = weights + first;
        for (const float value : values) {
            for (std::size_t lane = 0; lane < Lanes; ++lane)
                sums[lane] += value * block[lane];
            --block;
        }
        std::ranges::copy(sums, result + first);
    }
}

/// Mostly a step to the next word, and the farther the rarer.
std::vector<float> priorJumps(float decay)
{
    std::vector<float> weights(2 * NoJump + 1);
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] = std::pow(1 + std::abs(float(index) - NoJump - 1), -decay);
    const float sum = std::reduce(weights.begin(), weights.end());
    for (float &weight : weights)
        weight /= sum;
    return weights;
}

} // namespace

JumpModel::JumpModel(float decay)
    : m_decay(decay), m_normalisers(NoJump), m_backward(NoJump), m_leaving(NoJump), m_arriving(NoJump),
      m_scales(NoJump)
{
    setWeights(priorJumps(decay));
}

void JumpModel::setWeights(const std::vector<float> &weights)
{
    m_weights = weights;
    m_reversedWeights.assign(weights.rbegin(), weights.rend());
    m_summedWeights.resize(weights.size());
    std::inclusive_scan(weights.begin(), weights.end(), m_summedWeights.begin(), std::plus(), 0.0);
    m_counts.assign(weights.size(), 0);
}

void JumpModel::update()
{
    constexpr float PriorShare = 0.5F;
    const float total = std::inner_product(m_counts.begin(), m_counts.end(), m_weights.begin(), 0.0F);
    if (!(total > 0))
        return;
    std::vector<float> weights = priorJumps(m_decay);
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] = std::lerp(m_counts[index] * m_weights[index] / total, weights[index], PriorShare);
    setWeights(weights);
}

void JumpModel::infer(neural::View lattice, bool countsJumps)
{
    // Position 0 lies before the sentence, and a jump may also lead to the one after it.
    const std::size_t positions = lattice.columns;
    for (std::size_t from = 0; from < positions; ++from) {
        const double reachable = m_summedWeights[NoJump + positions - from] - m_summedWeights[NoJump - from];
        m_normalisers[from] = float((1 - UnlinkedShare) / reachable);
    }
    runForward(lattice);
    runBackward(lattice, countsJumps);
}

void JumpModel::runForward(neural::ConstView lattice)
{
    // Keeps the chance of never having left position 0 clear of denormal numbers, which are slow.
    constexpr float Negligible = 1e-15F;
    const std::size_t positions = lattice.columns;
    m_forward.reshape(lattice.rows + 1, positions);
    m_linked.reshape(lattice.rows, paddedToLanes(positions));
    std::ranges::fill(m_forward.row(0), 0.0F);
    m_forward(0, 0) = 1;
    for (std::size_t word = 0; word < lattice.rows; ++word) {
        const float *before = &m_forward(word, 0);
        float *after = &m_forward(word + 1, 0);
        float *linked = &m_linked(word, 0);
        const float *emissions = &lattice(word, 0);
        for (std::size_t at = 0; at < positions; ++at)
            m_leaving[at] = before[at] * m_normalisers[at];
        convolve({m_leaving.data(), positions}, &m_weights[NoJump], linked);
        linked[0] = 0;

        const float unlinked = UnlinkedShare * emissions[0];
        float sum = unlinked;
        for (std::size_t at = 0; at < positions; ++at) {
            linked[at] *= emissions[at];
            sum += linked[at];
        }
        const float scale = m_scales[word] = 1 / sum;
        for (std::size_t at = 0; at < positions; ++at)
            after[at] = (linked[at] + unlinked * before[at]) * scale;
        after[0] = std::max(after[0], Negligible);
    }
}

void JumpModel::runBackward(neural::View lattice, bool countsJumps)
{
    const std::size_t positions = lattice.columns;
    float total = 0;
    for (std::size_t at = 0; at < positions; ++at) {
        m_backward[at] = m_weights[NoJump + positions - at] * m_normalisers[at];
        total += m_backward[at] * m_forward(lattice.rows, at);
    }
    for (std::size_t at = 0; at < positions; ++at)
        m_backward[at] /= total;

    for (std::size_t word = lattice.rows; word-- > 0;) {
        float *row = &lattice(word, 0);
        const float *linked = &m_linked(word, 0);
        const float scale = m_scales[word];
        const float unlinked = UnlinkedShare * row[0] * scale;
        row[0] = 0;
        for (std::size_t at = 0; at < positions; ++at) {
            const float ahead = m_backward[at] * scale;
            m_arriving[at] = row[at] * ahead;
            row[at] = linked[at] * ahead;
        }
        row[0] = std::max(0.0F, 1 - std::reduce(row, row + positions));

        for (std::size_t from = 0; countsJumps && from < positions; ++from) {
            const float leaving = m_forward(word, from) * m_normalisers[from];
            float *counts = &m_counts[NoJump - from];
            for (std::size_t to = 1; to < positions; ++to)
                counts[to] += leaving * m_arriving[to];
        }
        convolve({m_arriving.data(), positions}, &m_reversedWeights[NoJump], m_leaving.data());
        for (std::size_t at = 0; at < positions; ++at)
            m_backward[at] = m_leaving[at] * m_normalisers[at] + unlinked * m_backward[at];
    }
}

void inferWithoutOrder(neural::View lattice)
{
    for (std::size_t word = 0; word < lattice.rows; ++word) {
        const std::span<float> row = lattice.row(word);
        row[0] *= float(row.size() - 1) * UnlinkedShare / (1 - UnlinkedShare);
        const float scale = 1 / std::reduce(row.begin(), row.end());
        for (float &probability : row)
            probability *= scale;
    }
}

} // namespace semascope::translation
