#pragma once

#include "linearmap.h"
#include "progress.h"

namespace semascope::mapping {

/// Adds to \a prepared, under which the examples were taken, the map that the settings' closed form gives.
LinearMap solveClosedForm(const LinearMap &prepared, const Examples &examples, const MapSettings &settings,
                          const Progress &progress);

/// Shrinks the directions in which \a vectors vary most; see MapSettings::targetWhitening.
DenseMatrix partialWhitening(ConstRows vectors, double amount);

} // namespace semascope::mapping
