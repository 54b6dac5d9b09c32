#include "printedcell.h"

#include <cmath>

namespace semascope {

bool isNumberCell(const QVariant &cell)
{
    return !cell.isNull() && cell.typeId() != QMetaType::QString && cell.canConvert<double>();
}

bool isNumberColumn(const Table &table, qsizetype column)
{
    constexpr qsizetype RowsLookedAt = 20;
    return std::any_of(table.rows.begin(), table.rows.begin() + std::min(RowsLookedAt, table.rows.size()),
                       [column](const QVariantList &row) { return isNumberCell(row.value(column)); });
}

QString printedCell(const QVariant &cell, const QLocale &locale, int digits)
{
    if (!isNumberCell(cell) || cell.typeId() == QMetaType::Bool)
        return cellText(cell);
    const double value = cell.toDouble();
    const bool isFraction = cell.typeId() == QMetaType::Double || cell.typeId() == QMetaType::Float;
    if (!isFraction || value == 0)
        return locale.toString(cell.toLongLong());
    const double magnitude = std::floor(std::log10(std::abs(value)));
    if (!(magnitude > -6 && magnitude < 15))
        return locale.toString(value, 'g', digits);
    return locale.toString(value, 'f', std::max(0, digits - 1 - int(magnitude)));
}

} // namespace semascope
