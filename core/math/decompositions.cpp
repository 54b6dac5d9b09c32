#include "decompositions.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace semascope {
namespace {

using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::MatrixXd inDoubles(ConstRows rows)
{
    return Eigen::Map<const FloatRows, Eigen::Unaligned, Eigen::OuterStride<>>(
               rows.data, Eigen::Index(rows.rows), Eigen::Index(rows.columns), Eigen::Index(rows.stride))
        .cast<double>();
}

DenseMatrix inFloats(const Eigen::MatrixXd &matrix)
{
    DenseMatrix result(std::size_t(matrix.rows()), std::size_t(matrix.cols()));
    Eigen::Map<FloatRows>(result.values().data(), matrix.rows(), matrix.cols()) = matrix.cast<float>();
    return result;
}

DenseMatrix solveRegularised(ConstRows gram, ConstRows rightSide, double lambda)
{
    Eigen::MatrixXd system = inDoubles(gram);
    // The products were summed in floats, so with no lambda at all they may fall short of being definite.
    system.diagonal().array() += std::max({lambda, 1e-6 * system.trace(), 1e-30});
    return inFloats(system.llt().solve(inDoubles(rightSide)));
}

} // namespace

DenseMatrix solveRidge(ConstRows inputs, ConstRows outputs, double lambda)
{
    if (inputs.rows >= inputs.columns) {
        return solveRegularised(matrixProduct(inputs, inputs, {.transposeLeft = true}),
                                matrixProduct(inputs, outputs, {.transposeLeft = true}), lambda);
    }
    const DenseMatrix dual =
        solveRegularised(matrixProduct(inputs, inputs, {.transposeRight = true}), outputs, lambda);
    return matrixProduct(inputs, dual, {.transposeLeft = true});
}

ThinSvd thinSvd(ConstRows matrix)
{
    if (matrix.rows < matrix.columns) {
        ThinSvd flipped = thinSvd(transposed(matrix));
        std::swap(flipped.left, flipped.right);
        return flipped;
    }
    const Eigen::MatrixXd tall = inDoubles(matrix);
    Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(tall.cols(), tall.cols());
    gram.selfadjointView<Eigen::Lower>().rankUpdate(tall.transpose());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gram);

    const Eigen::VectorXd squares = solver.eigenvalues().reverse();
    const Eigen::Index rank = std::max<Eigen::Index>((squares.array() > 1e-12 * squares[0]).count(), 1);
    const Eigen::MatrixXd right = solver.eigenvectors().rowwise().reverse().leftCols(rank);
    ThinSvd svd{.right = inFloats(right)};
    std::vector<float> inverses;
    for (Eigen::Index axis = 0; axis < rank; ++axis) {
        svd.values.push_back(float(std::sqrt(std::max(squares[axis], 0.0))));
        inverses.push_back(svd.values.back() > 0 ? 1 / svd.values.back() : 0);
    }
    svd.left = matrixProduct(matrix, svd.right);
    scaleColumns(svd.left, inverses);
    return svd;
}

float logSumExp(std::span<const float> values, float factor)
{
    const Eigen::Map<const Eigen::ArrayXf> array(values.data(), Eigen::Index(values.size()));
    const float largest = array.maxCoeff();
    return factor * largest + std::log(((array - largest) * factor).exp().sum());
}

} // namespace semascope
