#include "closedforms.h"

#include "decompositions.h"

#include <cmath>
#include <numeric>

namespace semascope::mapping {
namespace {

/// \a matrix with each column multiplied by \a weight of its value.
template <typename Weight>
DenseMatrix weighted(DenseMatrix matrix, std::vector<float> values, Weight weight)
{
    for (float &value : values)
        value = float(weight(double(value)));
    scaleColumns(matrix, values);
    return matrix;
}

/// One side of the training pairs, turned to its principal axes and scaled to equal variance.
class WhitenedSide
{
public:
    WhitenedSide(ConstRows vectors, double lambda) : m_svd(thinSvd(vectors)), m_lambda(lambda) {}

    DenseMatrix whitened() const
    {
        return weighted(m_svd.left, m_svd.values, [this](double value) { return value / spread(value); });
    }

    /// Whitens, turns to the shared \a axes, weights them, and gives this side its own variance back.
    DenseMatrix map(const DenseMatrix &axes, const std::vector<float> &correlations, double power) const
    {
        const DenseMatrix whitening =
            weighted(m_svd.right, m_svd.values, [this](double value) { return 1 / spread(value); });
        const DenseMatrix turning =
            weighted(axes, correlations, [power](double value) { return std::pow(value, power); });
        const DenseMatrix restoring = matrixProduct(
            weighted(transposed(axes), m_svd.values, [this](double value) { return spread(value); }), axes);
        return matrixProduct(whitening, matrixProduct(turning, restoring));
    }

private:
    double spread(double value) const { return std::sqrt(value * value + std::max(m_lambda, 1e-6)); }

    ThinSvd m_svd;
    double m_lambda;
};

LinearMap solveWhitened(const LinearMap &prepared, const Examples &examples, const MapSettings &settings,
                        const Progress &progress)
{
    const WhitenedSide source(examples.inputs, settings.lambda);
    progress.throwIfCancelled();
    const WhitenedSide target(examples.outputs, settings.lambda);
    progress.throwIfCancelled();
    const ThinSvd shared =
        thinSvd(matrixProduct(source.whitened(), target.whitened(), {.transposeLeft = true}));
    return {prepared.source.then(source.map(shared.left, shared.values, settings.reweighting)),
            prepared.target.then(target.map(shared.right, shared.values, settings.reweighting))};
}

} // namespace

LinearMap solveClosedForm(const LinearMap &prepared, const Examples &examples, const MapSettings &settings,
                          const Progress &progress)
{
    progress.throwIfCancelled();
    switch (settings.method) {
    case Method::ReverseRidge:
        return {prepared.source,
                prepared.target.then(solveRidge(examples.outputs, examples.inputs, settings.lambda))};
    case Method::Procrustes: {
        const ThinSvd svd =
            thinSvd(matrixProduct(examples.inputs, examples.outputs, {.transposeLeft = true}));
        return {prepared.source.then(matrixProduct(svd.left, svd.right, {.transposeRight = true})),
                prepared.target};
    }
    case Method::Whitened:
        return solveWhitened(prepared, examples, settings, progress);
    default:
        return {prepared.source.then(solveRidge(examples.inputs, examples.outputs, settings.lambda)),
                prepared.target};
    }
}

DenseMatrix partialWhitening(ConstRows vectors, double amount)
{
    const ThinSvd variances = thinSvd(matrixProduct(vectors, vectors, {.transposeLeft = true}));
    const double mean = std::max(std::accumulate(variances.values.begin(), variances.values.end(), 0.0) /
                                     double(vectors.columns),
                                 1e-30);
    // Adding the mean variance keeps the weakest directions, which are mostly noise, from being blown up.
    const DenseMatrix changes = weighted(variances.right, variances.values, [&](double variance) {
        return std::pow(1 + variance / mean, -amount / 2) - 1;
    });
    DenseMatrix whitening = matrixProduct(changes, variances.right, {.transposeRight = true});
    for (std::size_t axis = 0; axis < whitening.rows(); ++axis)
        whitening(axis, axis) += 1;
    return whitening;
}

} // namespace semascope::mapping
