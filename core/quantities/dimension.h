#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace semascope::quantities {

enum class Dimension : std::uint8_t {
    Length,
    Area,
    Volume,
    Mass,
    Temperature,
    Duration,
    Speed,
    Voltage,
    /// Of day.
    Time,
    Currency,
};

inline constexpr std::array Dimensions{
    Dimension::Length,   Dimension::Area,  Dimension::Volume,  Dimension::Mass, Dimension::Temperature,
    Dimension::Duration, Dimension::Speed, Dimension::Voltage, Dimension::Time, Dimension::Currency};

constexpr double SecondsPerHour = 3600;
constexpr double SecondsPerDay = 24 * SecondsPerHour;

/// As in places, files and on the command line.
QString nameOf(Dimension dimension);
QString titleOf(Dimension dimension);
/// In any letter case; "size" and "weight" are understood too.
std::optional<Dimension> findDimension(const QString &name);
/// Throws a Failure that lists the names.
Dimension requireDimension(const QString &name);

/// The unit in which values are kept. Money is never converted, so its unit is the \a currency.
QString baseUnit(Dimension dimension, const QString &currency = {});

/// Whether ratios of values mean something, so that they belong on a logarithmic axis.
constexpr bool isLogarithmic(Dimension dimension)
{
    return dimension != Dimension::Temperature && dimension != Dimension::Time;
}

/// The one value that stands for a range. A range of times may pass midnight.
double middleOf(Dimension dimension, double low, double high);

} // namespace semascope::quantities
