#pragma once

#include <QVariant>

#include <optional>

namespace semascope {

// Cells of a table that are null where there is nothing to say.

inline QVariant numberCell(const std::optional<double> &number)
{
    return number ? QVariant(*number) : QVariant();
}

inline QVariant shareCell(double part, double whole)
{
    return whole > 0 ? QVariant(part / whole) : QVariant();
}

inline QVariant textCell(const QString &text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

} // namespace semascope
