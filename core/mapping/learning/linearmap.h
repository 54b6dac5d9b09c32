#pragma once

#include "mappingtask.h"
#include "mapsettings.h"
#include "progress.h"

namespace semascope::mapping {

/// Takes the vectors of one space to where queries and candidates are compared.
struct Projection
{
    bool isUnit = false;
    /// If not empty, it is taken off the unit vectors, which are then scaled to length 1 again.
    std::vector<float> centre;
    /// Empty for the identity.
    DenseMatrix matrix;

    static Projection preparing(const VectorSpace &space, Preparation preparation);

    DenseMatrix apply(ConstRows vectors) const;
    DenseMatrix apply(const VectorSpace &space, std::span<const VectorRow> rows) const;
    /// Block by block, so that a large space is never held twice over.
    DenseMatrix applyToAll(const VectorSpace &space, Progress &progress) const;
    /// This, and then \a next.
    Projection then(DenseMatrix next) const;
};

/// Most methods move only the source side; reverse ridge moves only the target side, and whitening both.
struct LinearMap
{
    Projection source;
    Projection target;
};

/// Training pairs as vectors, row against row.
struct Examples
{
    DenseMatrix inputs;
    DenseMatrix outputs;
};

} // namespace semascope::mapping
