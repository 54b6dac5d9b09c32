#pragma once

#include "dimension.h"

#include <string>

namespace semascope::quantities {

/// A written number n stands for n * size + zero in the dimension's base unit.
struct Unit
{
    std::string name;
    Dimension dimension = Dimension::Length;
    double size = 1;
    double zero = 0;
    /// The ISO 4217 code, for money.
    std::string currency;

    double toBase(double number) const { return number * size + zero; }
    double fromBase(double value) const { return (value - zero) / size; }
};

enum class Qualifier : std::uint8_t { Typical, AtMost, AtLeast, Record };

/// Why a number with a unit says nothing of how large a thing is.
enum class Exclusion : std::uint8_t { None, Conversion, Negated, Change, Rate };

struct Measurement
{
    /// Words of the sentence; the ends are exclusive.
    int first = 0;
    int last = 0;
    /// As `last`, but past any conversion in brackets.
    int reach = 0;

    Unit unit;
    /// In the base unit. They are equal unless it is a range.
    double low = 0;
    double high = 0;
    Qualifier qualifier = Qualifier::Typical;
    Exclusion exclusion = Exclusion::None;
};

} // namespace semascope::quantities
