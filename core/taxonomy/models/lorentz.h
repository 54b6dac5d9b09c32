#pragma once

#include <span>
#include <vector>

/// The Lorentz model, in which a point is (x0, xs) with x0 = sqrt(1 + |xs|^2).
namespace semascope::taxonomy::lorentz {

using Point = std::span<const double>;

/// The angle by which \a child lies outside the cone of \a parent; 0 inside.
double coneEnergy(Point child, Point parent);

/// One step of Riemannian SGD for both points, which lowers their coneEnergy(), or with a \a rate below 0
/// raises it. That energy must be above 0.
void descend(std::span<double> child, std::span<double> parent, double rate);

} // namespace semascope::taxonomy::lorentz
