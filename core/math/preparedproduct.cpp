#include "preparedproduct.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "preparedproduct.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "forlanes.h"

#ifndef SEMASCOPE_PREPAREDPRODUCT_SHARED
#define SEMASCOPE_PREPAREDPRODUCT_SHARED
namespace semascope::rounded {

/// MaxDepth products of two such numbers just fit into 32 bits.
constexpr float Largest = 2047;
constexpr std::size_t MaxDepth = 512;
constexpr std::size_t TileRows = 4;
constexpr std::size_t MaxPanelWidth = 32;
/// Smaller values count as 0, so that no step is subnormal.
constexpr float Negligible = 1e-15F;

/// The operands of one pass over a block of the result.
struct Block
{
    const std::int32_t *left;
    const float *leftSteps;
    /// In panels like the right factor, rather than row after row.
    bool isLeftInPanels;
    const std::int32_t *right;
    const float *rightSteps;
    std::size_t pairs;
    MatrixView<float> result;
    bool accumulate;
};

} // namespace semascope::rounded
#endif

HWY_BEFORE_NAMESPACE();
namespace semascope::rounded::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using lanes::HWY_NAMESPACE::forLanes;

using Floats = hn::CappedTag<float, MaxPanelWidth / 2>;
using Integers = hn::RebindToSigned<Floats>;

/// A panel holds this many lines, pair by pair along their depth.
std::size_t panelWidth()
{
    return std::max(TileRows, 2 * hn::Lanes(Floats()));
}

/// Rounds each row of \a block into a run of pairs.
void roundRows(MatrixView<const float> block, std::int32_t *pairs, float *steps)
{
    const Floats wide;
    const std::size_t pairCount = (block.columns + 1) / 2;
    std::array<std::int16_t, MaxDepth> rounded{};
    for (std::size_t r = 0; r < block.rows; ++r) {
        const float *row = block.row(r).data();
        auto maxima = hn::Set(wide, Negligible);
        std::size_t i = 0;
        for (; i + hn::Lanes(wide) <= block.columns; i += hn::Lanes(wide))
            maxima = hn::Max(maxima, hn::Abs(hn::LoadU(wide, row + i)));
        float largest = hn::GetLane(hn::MaxOfLanes(wide, maxima));
        for (; i < block.columns; ++i)
            largest = std::max(largest, std::abs(row[i]));

        steps[r] = largest / Largest;
        const float factor = Largest / largest;
        forLanes<Floats>(block.columns, [&](auto d, std::size_t at) HWY_ATTR {
            const hn::Rebind<std::int16_t, decltype(d)> narrow;
            const auto whole = hn::NearestInt(hn::Mul(hn::LoadU(d, row + at), hn::Set(d, factor)));
            hn::StoreU(hn::DemoteTo(narrow, whole), narrow, &rounded[at]);
        });
        std::memcpy(pairs + r * pairCount, rounded.data(), pairCount * sizeof(std::int32_t));
    }
}

/// Rounds the columns of \a block into panels.
void roundColumns(MatrixView<const float> block, std::int32_t *panels, float *steps)
{
    std::vector<float> factors(block.columns, Negligible);
    for (std::size_t r = 0; r < block.rows; ++r) {
        const float *row = block.row(r).data();
        forLanes<Floats>(block.columns, [&](auto d, std::size_t i) HWY_ATTR {
            hn::StoreU(hn::Max(hn::LoadU(d, &factors[i]), hn::Abs(hn::LoadU(d, row + i))), d, &factors[i]);
        });
    }
    for (std::size_t i = 0; i < block.columns; ++i) {
        steps[i] = factors[i] / Largest;
        factors[i] = Largest / factors[i];
    }

    const std::size_t width = panelWidth();
    const std::size_t pairCount = (block.rows + 1) / 2;
    const std::vector<float> zeros(block.columns);
    for (std::size_t pair = 0; pair < pairCount; ++pair) {
        const float *even = block.row(2 * pair).data();
        const float *odd = 2 * pair + 1 < block.rows ? block.row(2 * pair + 1).data() : zeros.data();
        forLanes<Floats>(block.columns, [&](auto d, std::size_t i) HWY_ATTR {
            const hn::RebindToSigned<decltype(d)> whole;
            const auto factor = hn::LoadU(d, &factors[i]);
            const auto low = hn::NearestInt(hn::Mul(hn::LoadU(d, even + i), factor));
            const auto high = hn::NearestInt(hn::Mul(hn::LoadU(d, odd + i), factor));
            hn::StoreU(hn::Or(hn::And(low, hn::Set(whole, 0xFFFF)), hn::ShiftLeft<16>(high)), whole,
                       panels + (i / width * pairCount + pair) * width + i % width);
        });
    }
}

using TileSums = std::array<std::int32_t, TileRows * MaxPanelWidth>;

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void sumTile(const std::int32_t *left, std::size_t rowStride, std::size_t pairStride,
                        const std::int32_t *right, std::size_t pairs, TileSums &sums)
{
    const std::size_t width = panelWidth();
    sums.fill(0);
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        for (std::size_t at = 0; at < TileRows * width; ++at) {
            const std::int32_t a = left[at / width * rowStride + pair * pairStride];
            const std::int32_t b = right[pair * width + at % width];
            sums[at] += std::int16_t(a) * std::int16_t(b) + (a >> 16) * (b >> 16);
        }
    }
}

#else

/// The sums of one row of a tile. Some targets keep the two halves of each pair's sum apart until the end.
#define SEMASCOPE_TILE_ROW(row)                                                                              \
    auto first##row = hn::Zero(d), second##row = hn::Zero(d), firstOdd##row = hn::Zero(d),                   \
         secondOdd##row = hn::Zero(d)

HWY_INLINE void sumTile(const std::int32_t *left, std::size_t rowStride, std::size_t pairStride,
                        const std::int32_t *right, std::size_t pairs, TileSums &sums)
{
    const Integers d;
    const hn::Repartition<std::int16_t, Integers> halves;
    const std::size_t count = hn::Lanes(d);
    SEMASCOPE_TILE_ROW(0);
    SEMASCOPE_TILE_ROW(1);
    SEMASCOPE_TILE_ROW(2);
    SEMASCOPE_TILE_ROW(3);
    HWY_UNROLL(2)
    for (std::size_t pair = 0; pair < pairs; ++pair, left += pairStride, right += 2 * count) {
        const auto firstColumns = hn::BitCast(halves, hn::LoadU(d, right));
        const auto secondColumns = hn::BitCast(halves, hn::LoadU(d, right + count));
        const auto add = [&](std::size_t row, auto &first, auto &second, auto &firstOdd,
                             auto &secondOdd) HWY_ATTR {
            const auto value = hn::BitCast(halves, hn::Set(d, left[row * rowStride]));
            first = hn::ReorderWidenMulAccumulate(d, value, firstColumns, first, firstOdd);
            second = hn::ReorderWidenMulAccumulate(d, value, secondColumns, second, secondOdd);
        };
        add(0, first0, second0, firstOdd0, secondOdd0);
        add(1, first1, second1, firstOdd1, secondOdd1);
        add(2, first2, second2, firstOdd2, secondOdd2);
        add(3, first3, second3, firstOdd3, secondOdd3);
    }
    const auto store = [&](std::size_t row, auto first, auto second, auto firstOdd, auto secondOdd) HWY_ATTR {
        hn::StoreU(hn::RearrangeToOddPlusEven(first, firstOdd), d, &sums[2 * row * count]);
        hn::StoreU(hn::RearrangeToOddPlusEven(second, secondOdd), d, &sums[(2 * row + 1) * count]);
    };
    store(0, first0, second0, firstOdd0, secondOdd0);
    store(1, first1, second1, firstOdd1, secondOdd1);
    store(2, first2, second2, firstOdd2, secondOdd2);
    store(3, first3, second3, firstOdd3, secondOdd3);
}

#undef SEMASCOPE_TILE_ROW

#endif

void multiplyBlock(const Block &block)
{
    const std::size_t width = panelWidth();
    const MatrixView<float> result = block.result;
    const bool accumulate = block.accumulate;
    HWY_ALIGN TileSums sums;
    for (std::size_t column = 0; column < result.columns; column += width) {
        const std::int32_t *right = block.right + column * block.pairs;
        const float *rightSteps = block.rightSteps + column;
        for (std::size_t row = 0; row < result.rows; row += TileRows) {
            if (block.isLeftInPanels)
                sumTile(block.left + (row - row % width) * block.pairs + row % width, 1, width, right,
                        block.pairs, sums);
            else
                sumTile(block.left + row * block.pairs, block.pairs, 1, right, block.pairs, sums);
            for (std::size_t r = 0; r < std::min(TileRows, result.rows - row); ++r) {
                float *out = &result(row + r, column);
                const float leftStep = block.leftSteps[row + r];
                forLanes<Floats>(
                    std::min(width, result.columns - column), [&](auto d, std::size_t i) HWY_ATTR {
                        const hn::RebindToSigned<decltype(d)> whole;
                        const auto sum = hn::ConvertTo(d, hn::LoadU(whole, &sums[r * width + i]));
                        const auto step = hn::Mul(hn::LoadU(d, rightSteps + i), hn::Set(d, leftStep));
                        hn::StoreU(hn::MulAdd(sum, step, accumulate ? hn::LoadU(d, out + i) : hn::Zero(d)), d,
                                   out + i);
                    });
            }
        }
    }
}

} // namespace semascope::rounded::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semascope {
namespace rounded {

HWY_EXPORT(panelWidth);
HWY_EXPORT(roundRows);
HWY_EXPORT(roundColumns);
HWY_EXPORT(multiplyBlock);

namespace {

/// Makes room for \a lines, in whole panels. What lies beyond them is multiplied, and never stored.
void makeRoom(std::vector<std::int32_t> &pairs, std::vector<float> &steps, std::size_t lines,
              std::size_t depth)
{
    pairs.resize(std::max(pairs.size(), (lines + MaxPanelWidth) * ((depth + 1) / 2)));
    steps.resize(std::max(steps.size(), lines));
}

void roundLines(MatrixView<const float> block, bool areColumns, std::vector<std::int32_t> &pairs,
                std::vector<float> &steps)
{
    if (areColumns) {
        makeRoom(pairs, steps, block.columns, block.rows);
        HWY_DYNAMIC_DISPATCH(roundColumns)(block, pairs.data(), steps.data());
    } else {
        makeRoom(pairs, steps, block.rows, block.columns);
        HWY_DYNAMIC_DISPATCH(roundRows)(block, pairs.data(), steps.data());
    }
}

void roundRowsIntoPanels(MatrixView<const float> block, std::vector<std::int32_t> &panels,
                         std::vector<float> &steps)
{
    makeRoom(panels, steps, block.rows, block.columns);
    const std::size_t width = HWY_DYNAMIC_DISPATCH(panelWidth)();
    const std::size_t pairCount = (block.columns + 1) / 2;
    std::vector<std::int32_t> rows(width * pairCount);
    for (std::size_t first = 0; first < block.rows; first += width) {
        const MatrixView<const float> part = block.middleRows(first, std::min(width, block.rows - first));
        HWY_DYNAMIC_DISPATCH(roundRows)(part, rows.data(), &steps[first]);
        std::int32_t *panel = &panels[first * pairCount];
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            for (std::size_t row = 0; row < width; ++row)
                *panel++ = rows[row * pairCount + pair];
        }
    }
}

void multiplyRounded(const Block &block)
{
    HWY_DYNAMIC_DISPATCH(multiplyBlock)(block);
}

} // namespace
} // namespace rounded

void PreparedProduct::prepare(MatrixView<const float> right, bool isTransposed, Precision precision)
{
    m_right = right;
    m_isTransposed = isTransposed;
    const std::size_t depth = isTransposed ? right.columns : right.rows;
    m_precision = depth == 0 ? Precision::Exact : precision;
    if (m_precision == Precision::Exact)
        return;

    const std::size_t blocks = (depth + rounded::MaxDepth - 1) / rounded::MaxDepth;
    m_blockDepth = (depth + blocks - 1) / blocks;
    m_rightBlocks.resize(std::max(m_rightBlocks.size(), blocks));
    for (std::size_t first = 0; first < depth; first += m_blockDepth) {
        Lines &lines = m_rightBlocks[first / m_blockDepth];
        const std::size_t count = std::min(m_blockDepth, depth - first);
        if (isTransposed)
            rounded::roundRowsIntoPanels(right.middleColumns(first, count), lines.pairs, lines.steps);
        else
            rounded::roundLines(right.middleRows(first, count), true, lines.pairs, lines.steps);
    }
}

void PreparedProduct::multiply(MatrixView<const float> left, MatrixView<float> result, ProductOptions options)
{
    options.transposeRight = m_isTransposed;
    if (m_precision == Precision::Exact) {
        semascope::multiply(left, m_right, result, options);
        return;
    }
    // This many rounded rows stay in the second-level cache.
    constexpr std::size_t RowsAtOnce = 192;
    const std::size_t depth = options.transposeLeft ? left.rows : left.columns;
    for (std::size_t row = 0; row < result.rows; row += RowsAtOnce) {
        const std::size_t rows = std::min(RowsAtOnce, result.rows - row);
        for (std::size_t first = 0; first < depth; first += m_blockDepth) {
            const std::size_t count = std::min(m_blockDepth, depth - first);
            rounded::roundLines(options.transposeLeft
                                    ? left.middleColumns(row, rows).middleRows(first, count)
                                    : left.middleRows(row, rows).middleColumns(first, count),
                                options.transposeLeft, m_left.pairs, m_left.steps);
            const Lines &right = m_rightBlocks[first / m_blockDepth];
            rounded::multiplyRounded({m_left.pairs.data(), m_left.steps.data(), options.transposeLeft,
                                      right.pairs.data(), right.steps.data(), (count + 1) / 2,
                                      result.middleRows(row, rows), options.accumulate || first > 0});
        }
    }
}

} // namespace semascope
#endif
