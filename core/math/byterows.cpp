#include "byterows.h"

#include <Eigen/Core>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#if HWY_ARCH_X86
#include <immintrin.h>
#endif

namespace semascope {
namespace {

/// The narrow kernel stores candidates in panels: four dimensions of each of 16 rows, then the next four.
constexpr std::size_t PanelRows = 16;
constexpr std::size_t Quad = 4;
constexpr int QueryOffset = 128;

/// A 16-bit sum takes the first or the last two of every four dimensions. It may wrap around on the way, as
/// long as the total fits, and by Cauchy and Schwarz it does if both such halves are at most this long.
constexpr float MaxHalfLength = 181;

#if HWY_ARCH_X86

#if defined(__GNUC__) || defined(__clang__)
#define SEMASCOPE_AVX2 __attribute__((target("avx2")))
#define SEMASCOPE_UNROLL _Pragma("GCC unroll 8")
#else
#define SEMASCOPE_AVX2
#define SEMASCOPE_UNROLL
#endif

// Highway 1.0 has no operation for vpmaddubsw, on which this kernel rests.
// NOLINTBEGIN(portability-simd-intrinsics)
struct PanelLanes
{
    __m256i low;
    __m256i high;
};

SEMASCOPE_AVX2 inline PanelLanes loadLanes(const void *bytes)
{
    const auto *lanes = static_cast<const __m256i *>(bytes);
    return {_mm256_loadu_si256(lanes), _mm256_loadu_si256(lanes + 1)};
}

template <std::size_t Queries>
SEMASCOPE_AVX2 void multiplyPanel(const std::int8_t *queries, std::size_t width, const std::int8_t *panel,
                                  const std::int16_t *offsets, std::int32_t *products, std::size_t stride)
{
    std::array<PanelLanes, Queries> sums;
    SEMASCOPE_UNROLL
    for (std::size_t query = 0; query < Queries; ++query)
        sums[query] = loadLanes(offsets);

    SEMASCOPE_UNROLL
    for (std::size_t at = 0; at < width; at += Quad) {
        const PanelLanes rows = loadLanes(panel + at * PanelRows);
        SEMASCOPE_UNROLL
        for (std::size_t query = 0; query < Queries; ++query) {
            // As a float, since only that broadcast takes no arithmetic unit on AMD processors.
            const __m256i factors = _mm256_castps_si256(
                _mm256_broadcast_ss(reinterpret_cast<const float *>(queries + query * width + at)));
            sums[query].low = _mm256_add_epi16(sums[query].low, _mm256_maddubs_epi16(factors, rows.low));
            sums[query].high = _mm256_add_epi16(sums[query].high, _mm256_maddubs_epi16(factors, rows.high));
        }
    }

    const __m256i ones = _mm256_set1_epi16(1);
    SEMASCOPE_UNROLL
    for (std::size_t query = 0; query < Queries; ++query) {
        auto *target = reinterpret_cast<__m256i *>(products + query * stride);
        _mm256_storeu_si256(target, _mm256_madd_epi16(sums[query].low, ones));
        _mm256_storeu_si256(target + 1, _mm256_madd_epi16(sums[query].high, ones));
    }
}

SEMASCOPE_AVX2 void markWithAvx2(const ByteRows::Bounds &bounds, float needed, std::span<std::uint32_t> masks)
{
    constexpr std::size_t Lanes = 8;
    const __m256 step = _mm256_set1_ps(bounds.queryStep);
    const __m256 length = _mm256_set1_ps(bounds.queryLength);
    const __m256 least = _mm256_set1_ps(needed);
    for (std::size_t group = 0; group < masks.size(); ++group) {
        std::uint32_t mask = 0;
        SEMASCOPE_UNROLL
        for (std::size_t lane = 0; lane < ByteRows::Group; lane += Lanes) {
            const std::size_t row = group * ByteRows::Group + lane;
            const __m256 whole = _mm256_cvtepi32_ps(
                _mm256_loadu_si256(reinterpret_cast<const __m256i *>(bounds.products + row)));
            const __m256 estimate =
                _mm256_mul_ps(_mm256_mul_ps(whole, _mm256_loadu_ps(bounds.steps + row)), step);
            const __m256 error = _mm256_mul_ps(_mm256_loadu_ps(bounds.errors + row), length);
            const __m256 bound =
                _mm256_add_ps(_mm256_add_ps(estimate, error), _mm256_loadu_ps(bounds.bias + row));
            mask |= std::uint32_t(_mm256_movemask_ps(_mm256_cmp_ps(bound, least, _CMP_GE_OQ))) << lane;
        }
        masks[group] = mask;
    }
}
// NOLINTEND(portability-simd-intrinsics)

void multiplyPanels(const std::int8_t *queries, std::size_t width, const std::int8_t *panels,
                    const std::int16_t *offsets, MatrixView<std::int32_t> products)
{
    constexpr std::size_t Tile = 6;
    for (std::size_t query = 0; query < products.rows;) {
        const bool isFullTile = query + Tile <= products.rows;
        for (std::size_t row = 0; row < products.columns; row += PanelRows) {
            (isFullTile ? multiplyPanel<Tile> : multiplyPanel<1>)(queries + query * width, width,
                                                                  panels + row * width, offsets + 2 * row,
                                                                  &products(query, row), products.stride);
        }
        query += isFullTile ? Tile : 1;
    }
}

#endif

} // namespace

ByteRows::Kernel ByteRows::fastestKernel([[maybe_unused]] std::size_t dimensions)
{
#if HWY_ARCH_X86
    // With more dimensions, rounding this coarse lets too many candidates through.
    constexpr std::size_t MaxNarrowDimensions = 2048;
    static const auto targets = hwy::SupportedTargets();
    if ((targets & HWY_AVX2) != 0 && (targets & HWY_AVX3) == 0 && dimensions <= MaxNarrowDimensions)
        return Kernel::Narrow;
#endif
    return Kernel::Wide;
}

void ByteRows::Bounds::mark(float needed, std::span<std::uint32_t> masks) const
{
#if HWY_ARCH_X86
    static const bool hasAvx2 = (hwy::SupportedTargets() & HWY_AVX2) != 0;
    if (hasAvx2) {
        markWithAvx2(*this, needed, masks);
        return;
    }
#endif
    std::ranges::fill(masks, 0);
    for (std::size_t row = 0; row < masks.size() * Group; ++row)
        masks[row / Group] |= std::uint32_t(at(row) >= needed) << (row % Group);
}

ByteRows::ByteRows(ConstRows rows, Role role, Kernel kernel)
    : m_kernel(kernel), m_width((rows.columns + Quad - 1) / Quad * Quad)
{
    const std::size_t padded = (rows.rows + Group - 1) / Group * Group;
    m_lines.resize(padded * m_width / sizeof(CacheLine));
    m_steps = m_lengths = m_errors = std::vector<float>(padded);
    if (kernel == Kernel::Narrow)
        m_halfOffsets.resize(2 * padded);
    else
        m_offsets.resize(padded);

    std::vector<float> vector(m_width);
    std::vector<std::int8_t> rounded(m_width);
    for (std::size_t row = 0; row < rows.rows; ++row) {
        std::ranges::copy(rows.row(row), vector.begin());
        round(vector, row, role == Role::Queries ? QueryOffset - 1 : MaxSignedFactor, rounded);
        if (role == Role::Candidates)
            pack(rounded, row);
        else
            std::ranges::transform(rounded, bytesOf(row),
                                   [](int value) { return std::int8_t(value + QueryOffset); });
    }
}

void ByteRows::round(std::span<const float> vector, std::size_t row, float largest,
                     std::span<std::int8_t> rounded)
{
    using Quads = Eigen::Array<float, Quad, Eigen::Dynamic>;
    const Eigen::Map<const Quads> values(vector.data(), Quad, Eigen::Index(m_width / Quad));
    float step = values.abs().maxCoeff() / largest;
    if (m_kernel == Kernel::Narrow) {
        const Eigen::Array4f squares = values.square().rowwise().sum();
        const float longerHalf = std::sqrt(std::max(squares[0] + squares[1], squares[2] + squares[3]));
        const float roundingGrowth = 0.5F * std::sqrt(float(m_width) / 2);
        step = std::max(step, longerHalf / (MaxHalfLength - roundingGrowth));
    }
    step = std::max(step, std::numeric_limits<float>::min());

    const Quads whole = (values / step).rint();
    std::transform(whole.data(), whole.data() + m_width, rounded.begin(),
                   [](float value) { return std::int8_t(value); });
    m_steps[row] = step;
    m_lengths[row] = whole.matrix().norm() * step;
    // The small addition covers the rounding of floats, in the bound and in the exact product.
    m_errors[row] = (values - whole * step).matrix().norm() + 1e-4F * m_lengths[row];
}

void ByteRows::pack(std::span<const std::int8_t> rounded, std::size_t row)
{
    if (m_kernel == Kernel::Wide) {
        std::ranges::copy(rounded, bytesOf(row));
        m_offsets[row] = -QueryOffset * std::accumulate(rounded.begin(), rounded.end(), 0);
        return;
    }
    std::int8_t *lane = bytesOf(row / PanelRows * PanelRows) + row % PanelRows * Quad;
    std::array<int, 2> sums{};
    for (std::size_t at = 0; at < m_width; at += Quad) {
        std::memcpy(lane + at * PanelRows, &rounded[at], Quad);
        sums[0] += rounded[at] + rounded[at + 1];
        sums[1] += rounded[at + 2] + rounded[at + 3];
    }
    m_halfOffsets[2 * row] = std::int16_t(-QueryOffset * sums[0]);
    m_halfOffsets[2 * row + 1] = std::int16_t(-QueryOffset * sums[1]);
}

void ByteRows::multiply(const ByteRows &queries, std::size_t firstQuery, std::size_t firstRow,
                        MatrixView<std::int32_t> products) const
{
    const std::int8_t *left = queries.bytesOf(firstQuery);
    const std::int8_t *right = bytesOf(firstRow);
#if HWY_ARCH_X86
    if (m_kernel == Kernel::Narrow) {
        multiplyPanels(left, m_width, right, &m_halfOffsets[2 * firstRow], products);
        return;
    }
#endif
    multiplyRows({reinterpret_cast<const std::uint8_t *>(left), products.rows, m_width},
                 {right, products.columns, m_width}, products);
    const auto columns = Eigen::Index(products.columns);
    for (std::size_t query = 0; query < products.rows; ++query)
        Eigen::Map<Eigen::ArrayXi>(&products(query, 0), columns) +=
            Eigen::Map<const Eigen::ArrayXi>(&m_offsets[firstRow], columns);
}

} // namespace semascope
