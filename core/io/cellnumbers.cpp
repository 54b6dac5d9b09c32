#include "cellnumbers.h"

#include "translate.h"
#include "unicode.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace semascope {
namespace {

constexpr std::size_t LongestNumber = 64;

/// Where cells are divided by semicolons, the comma is the usual decimal mark and the stop groups thousands.
bool couldGroupThousands(std::string_view cell, char separator)
{
    if (cell.starts_with('-') || cell.starts_with('+'))
        cell.remove_prefix(1);
    const std::size_t mark = cell.find_first_not_of("0123456789");
    return mark >= 1 && mark <= 3 && cell.size() == mark + 4 &&
           cell[mark] == (separator == ';' ? '.' : ',') && !cell.starts_with('0') &&
           parseInteger(cell.substr(mark + 1));
}

std::optional<double> groupedNumber(QString text)
{
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");
    const QRegularExpressionMatch match = grouped.match(text);
    return match.hasMatch() ? parseNumber(text.remove(match.captured(1)).replace(',', '.').toStdString())
                            : std::nullopt;
}

} // namespace

std::optional<double> numberInCell(std::string_view cell, char separator)
{
    if (couldGroupThousands(cell, separator))
        return std::nullopt;
    if (const std::optional<double> plain = parseNumber(cell); plain || cell.size() > LongestNumber)
        return plain;
    if (const std::size_t comma = cell.find(','); comma != std::string_view::npos) {
        if (const std::optional<double> number = parseNumber(std::string(cell).replace(comma, 1, ".")))
            return number;
    }
    const QString written = toQString(cell);
    if (std::ranges::none_of(written, [](QChar character) { return character.isDigit(); }) ||
        std::ranges::any_of(written,
                            [](QChar character) { return character.category() == QChar::Number_Other; }))
        return std::nullopt;
    const QString folded =
        written.normalized(QString::NormalizationForm_KC).replace(u'\u2212', u'-').trimmed();
    return folded == written ? groupedNumber(folded) : numberInCell(folded.toStdString(), separator);
}

std::string withPlainNumber(std::string_view cell, char separator)
{
    const auto isUnusual = [](unsigned char byte) {
        return byte == ',' || byte == ' ' || byte == '\'' || byte >= 0x80;
    };
    const std::optional<double> number =
        std::ranges::any_of(cell, isUnusual) ? numberInCell(cell, separator) : std::nullopt;
    return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest).toStdString()
                  : std::string(cell);
}

std::string metadataInCell(std::string_view cell, char separator)
{
    const bool hasDecimalComma = separator == ';' && cell.find(',') != std::string_view::npos;
    return hasDecimalComma ? withPlainNumber(cell, separator) : std::string(cell);
}

void ColumnSums::add(std::span<const float> row)
{
    m_sums.resize(std::max(m_sums.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
        m_sums[column] += row[column];
}

bool ColumnSums::isTotal(std::string_view label, std::span<const float> row) const
{
    // A total is shown with as few digits as its column.
    const auto isSum = [](double value, double sum) {
        return std::abs(value - sum) <= 0.01 * std::max(std::abs(sum), 1.0);
    };
    constexpr std::array<std::string_view, 7> Words{"total", "sum",    "gesamt", "ergebnis",
                                                    "somme", "totaal", "итог"};
    return std::ranges::equal(row, m_sums, isSum) &&
           std::ranges::any_of(Words, [key = foldedKey(label)](std::string_view word) {
               return key.starts_with(word) || key.ends_with(word);
           });
}

QString totalsRowMessage()
{
    return Tr::tr("Taken for a row of totals.");
}

} // namespace semascope
