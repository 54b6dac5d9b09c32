#include "linearmap.h"

namespace semascope::mapping {

Projection Projection::preparing(const VectorSpace &space, Preparation preparation)
{
    Projection projection{.isUnit = preparation != Preparation::None};
    if (preparation == Preparation::Centred) {
        projection.centre.resize(space.dimensions());
        for (VectorRow row = 0; row < space.size(); ++row) {
            if (const float length = vectorLength(space.vector(row)); length > 0)
                addScaled(projection.centre, space.vector(row), 1 / (length * float(space.size())));
        }
    }
    return projection;
}

DenseMatrix Projection::apply(ConstRows vectors) const
{
    DenseMatrix prepared(vectors);
    if (isUnit)
        normaliseRows(prepared);
    if (!centre.empty()) {
        subtractFromRows(prepared, centre);
        normaliseRows(prepared);
    }
    if (matrix.isEmpty())
        return prepared;
    return matrixProduct(prepared, matrix);
}

DenseMatrix Projection::apply(const VectorSpace &space, std::span<const VectorRow> rows) const
{
    return apply(selectRows(space.vectors(), rows));
}

DenseMatrix Projection::applyToAll(const VectorSpace &space, Progress &progress) const
{
    constexpr std::size_t Block = 2048;
    DenseMatrix all(0, matrix.isEmpty() ? space.dimensions() : matrix.columns());
    all.reserveRows(space.size());
    for (std::size_t first = 0; first < space.size(); first += Block) {
        progress.report(qint64(first), space.size());
        const DenseMatrix block =
            apply(space.vectors().view().middleRows(first, std::min(Block, space.size() - first)));
        for (std::size_t row = 0; row < block.rows(); ++row)
            all.appendRow(block.row(row));
    }
    return all;
}

Projection Projection::then(DenseMatrix next) const
{
    return {isUnit, centre, matrix.isEmpty() ? std::move(next) : matrixProduct(matrix, next)};
}

} // namespace semascope::mapping
