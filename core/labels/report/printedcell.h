#pragma once

#include "table.h"

#include <QLocale>

namespace semascope {

bool isNumberCell(const QVariant &cell);
/// By its first rows.
bool isNumberColumn(const Table &table, qsizetype column);
/// A cell for people to read, with fractions to so many significant \a digits.
QString printedCell(const QVariant &cell, const QLocale &locale, int digits = 3);

} // namespace semascope
