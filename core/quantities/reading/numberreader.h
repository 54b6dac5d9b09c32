#pragma once

#include "pieces.h"

namespace semascope::quantities {

struct Number
{
    double value = 0;
    /// The piece after it.
    int end = 0;
    /// The multiplier that it ends in, which "3 to 5 million" lends to the 3.
    double magnitude = 1;
    bool isInDigits = false;
    bool couldBeYear = false;
};

/// The number that starts at a piece: digits, words, fractions, powers of ten and magnitudes, without a sign.
std::optional<Number> readNumber(const Pieces &pieces, int index);

/// The fraction in "and a half" at \a index.
std::optional<Number> readAddedFraction(const Pieces &pieces, int index);

/// The value of the word at \a index, if it has that role.
std::optional<double> numberWordAt(const Pieces &pieces, int index, NumberWord::Role role);

} // namespace semascope::quantities
