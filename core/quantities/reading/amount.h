#pragma once

#include "numberreader.h"

namespace semascope::quantities {

/// A number, with or without a unit, on its way to being a Measurement.
struct Amount
{
    /// Pieces; the ends are exclusive. `reach` goes past conversions.
    int first = 0;
    int end = 0;
    int reach = 0;

    Number number;
    std::optional<Unit> unit;
    /// In the base unit, once there is a unit.
    double low = 0;
    double high = 0;

    bool unitStandsBefore = false;
    /// A time such as "3:16", which could as well be a verse or a score.
    bool isDoubtful = false;
    bool knowsHalfOfDay = false;
    Exclusion exclusion = Exclusion::None;

    bool isMeasurement() const { return unit && !isDoubtful; }
    bool is(Dimension dimension) const { return unit && unit->dimension == dimension; }
};

/// The number that starts at a piece, with its sign, its unit if it has one, and the smaller units that
/// follow in a compound.
std::optional<Amount> readAmount(const Pieces &pieces, int index);

std::optional<Amount> readClockTime(const Pieces &pieces, int index);

/// Whether a unit of that dimension is spelt at \a index, whatever the context.
bool spellsUnit(const Pieces &pieces, int index, Dimension dimension);

/// The unit that is the whole of \a pieces, in its most usual sense.
std::optional<Unit> readUnitName(const Pieces &pieces);

} // namespace semascope::quantities
