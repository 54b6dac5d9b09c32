#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace semascope {

/// A number as spreadsheets show it: with a decimal comma, grouped thousands, a true minus sign or full-width
/// digits. Nothing if its one mark could as well be either, as in "1,234" where \a separator is no semicolon.
std::optional<double> numberInCell(std::string_view cell, char separator);

/// The number in the cell as parseNumber() reads it; any other cell as it is.
std::string withPlainNumber(std::string_view cell, char separator);

/// Metadata stays as it is typed, but for the decimal commas of a table with semicolons, so that they compare
/// as numbers.
std::string metadataInCell(std::string_view cell, char separator);

/// Tells the row of totals that a spreadsheet puts below a table from a row about the word "total".
class ColumnSums
{
public:
    void add(std::span<const float> row);
    /// Whether the \a label is a word for a total, and the \a row holds the sums of those added.
    bool isTotal(std::string_view label, std::span<const float> row) const;

private:
    std::vector<double> m_sums;
};

/// Why such a row is skipped.
QString totalsRowMessage();

} // namespace semascope
