#pragma once

#include <QVariant>

#include <cmath>

namespace semascope::presupposition {

/// A table's cell: to one decimal, and null if \a whole is 0.
inline QVariant percentCell(double part, double whole = 1)
{
    return whole > 0 ? QVariant(std::round(1000 * part / whole) / 10) : QVariant();
}

} // namespace semascope::presupposition
