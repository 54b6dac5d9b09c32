#pragma once

#include <complex>

namespace semascope::taxonomy {

/// A point of the Poincaré disk.
using DiskPoint = std::complex<double>;

/// A rigid motion of the hyperbolic plane: z goes to (a z + b) / (conj(b) z + conj(a)), where |a|^2 - |b|^2
/// is
/// 1. It serves as a frame too: a position, and a direction there.
struct Isometry
{
    std::complex<double> a = 1;
    std::complex<double> b = 0;

    /// Turns by \a angle, then goes ahead by the distance whose sinh is given.
    static Isometry step(double angle, double sinhDistance)
    {
        const double coshDistance = std::sqrt(1 + sinhDistance * sinhDistance);
        const std::complex<double> turn = std::polar(1.0, angle / 2);
        return {turn * std::sqrt((coshDistance + 1) / 2), turn * std::sqrt((coshDistance - 1) / 2)};
    }

    /// Slides the origin straight to \a point.
    static Isometry slide(DiskPoint point)
    {
        const double scale = 1 / std::sqrt(1 - std::norm(point));
        return {scale, point * scale};
    }

    /// Slides along the geodesic through both points.
    static Isometry slide(DiskPoint from, DiskPoint to)
    {
        const Isometry there = slide(from);
        return there * slide(there.inverse()(to)) * there.inverse();
    }

    /// First \a other, then this.
    Isometry operator*(const Isometry &other) const
    {
        return {a * other.a + b * std::conj(other.b), a * other.b + b * std::conj(other.a)};
    }

    DiskPoint operator()(DiskPoint z) const { return (a * z + b) / (std::conj(b) * z + std::conj(a)); }
    Isometry inverse() const { return {std::conj(a), -b}; }

    /// Where the origin goes.
    DiskPoint position() const { return b * a / std::norm(a); }
    /// How much smaller things look there than at the centre: 1 - |position|^2.
    double scale() const { return 1 / std::norm(a); }
    /// From the centre.
    double distance() const { return 2 * std::asinh(std::abs(b)); }

    /// Undoes the drift of many products.
    Isometry normalised() const { return {a * std::sqrt((1 + std::norm(b)) / std::norm(a)), b}; }

    /// The frame a \a share of the way to \a target, along the geodesic and turning evenly.
    Isometry towards(const Isometry &target, double share) const
    {
        const Isometry whole = inverse() * target;
        const double heading = std::arg(whole.b * whole.a);
        const double turn = std::arg(whole.a * whole.a);
        return *this * step(heading, std::sinh(share * whole.distance())) * step(share * turn - heading, 0);
    }
};

} // namespace semascope::taxonomy
