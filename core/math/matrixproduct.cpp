#include "matrixproduct.h"

#include <QtGlobal>

#include <algorithm>

#ifdef SEMASCOPE_ONEDNN
#include <dnnl.hpp>
#if DNNL_CPU_THREADING_RUNTIME == DNNL_RUNTIME_OMP
#include <omp.h>
#endif
#else
#include <Eigen/Core>
#endif

namespace semascope {
namespace {

#ifdef SEMASCOPE_ONEDNN

void keepProductsOnThisThread()
{
#if DNNL_CPU_THREADING_RUNTIME == DNNL_RUNTIME_OMP
    omp_set_num_threads(1);
#endif
}

dnnl_dim_t extent(std::size_t size)
{
    return static_cast<dnnl_dim_t>(size);
}

void floatProduct(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
                  ProductOptions options)
{
    keepProductsOnThisThread();
    dnnl::error::wrap_c_api(dnnl_sgemm(options.transposeLeft ? 'T' : 'N', options.transposeRight ? 'T' : 'N',
                                       extent(result.rows), extent(result.columns),
                                       extent(options.transposeLeft ? left.rows : left.columns), 1, left.data,
                                       extent(left.stride), right.data, extent(right.stride),
                                       options.accumulate ? 1 : 0, result.data, extent(result.stride)),
                            "matrix product");
}

void byteProduct(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
                 MatrixView<std::int32_t> result)
{
    keepProductsOnThisThread();
    const std::int32_t noOffset = 0;
    dnnl::error::wrap_c_api(dnnl_gemm_u8s8s32('N', 'T', 'F', extent(result.rows), extent(result.columns),
                                              extent(left.columns), 1, left.data, extent(left.stride), 0,
                                              right.data, extent(right.stride), 0, 0, result.data,
                                              extent(result.stride), &noOffset),
                            "8-bit matrix product");
}

#else

template <typename T>
auto asEigen(MatrixView<T> view)
{
    using Plain = Eigen::Matrix<std::remove_const_t<T>, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    using Mapped = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;
    return Eigen::Map<Mapped, Eigen::Unaligned, Eigen::OuterStride<>>(
        view.data, Eigen::Index(view.rows), Eigen::Index(view.columns), Eigen::Index(view.stride));
}

void floatProduct(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
                  ProductOptions options)
{
    auto sum = asEigen(result);
    if (!options.accumulate)
        sum.setZero();
    const auto addTimesRight = [&](const auto &factor) {
        if (options.transposeRight)
            sum.noalias() += factor * asEigen(right).transpose();
        else
            sum.noalias() += factor * asEigen(right);
    };
    if (options.transposeLeft)
        addTimesRight(asEigen(left).transpose());
    else
        addTimesRight(asEigen(left));
}

void byteProduct(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
                 MatrixView<std::int32_t> result)
{
    asEigen(result).noalias() =
        asEigen(left).cast<std::int32_t>() * asEigen(right).cast<std::int32_t>().transpose();
}

#endif

template <typename T>
void clearProduct(MatrixView<T> result)
{
    for (std::size_t row = 0; row < result.rows; ++row)
        std::ranges::fill(result.row(row), T(0));
}

} // namespace

void multiply(MatrixView<const float> left, MatrixView<const float> right, MatrixView<float> result,
              ProductOptions options)
{
    const std::size_t depth = options.transposeLeft ? left.rows : left.columns;
    Q_ASSERT(depth == (options.transposeRight ? right.columns : right.rows));
    Q_ASSERT(result.rows == (options.transposeLeft ? left.columns : left.rows));
    Q_ASSERT(result.columns == (options.transposeRight ? right.rows : right.columns));
    if (result.rows == 0 || result.columns == 0)
        return;
    if (depth > 0)
        floatProduct(left, right, result, options);
    else if (!options.accumulate)
        clearProduct(result);
}

void multiplyRows(MatrixView<const std::uint8_t> left, MatrixView<const std::int8_t> right,
                  MatrixView<std::int32_t> result)
{
    Q_ASSERT(left.columns == right.columns && result.rows == left.rows && result.columns == right.rows);
    if (result.rows == 0 || result.columns == 0)
        return;
    if (left.columns > 0)
        byteProduct(left, right, result);
    else
        clearProduct(result);
}

} // namespace semascope
