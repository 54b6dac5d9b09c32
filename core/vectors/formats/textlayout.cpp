#include "textlayout.h"

#include "unicode.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <map>
#include <set>

namespace semascope {
namespace {

constexpr std::size_t LayoutLines = 30;
constexpr std::size_t MaxLinesAbove = 6;

using Fields = std::vector<std::string>;

std::size_t trailingNumbers(const Fields &fields)
{
    return std::size_t(std::find_if_not(fields.rbegin(), fields.rend(), TextLayout::number) -
                       fields.rbegin());
}

/// Column names such as "word,0,1,2", which data frames write.
bool countsColumns(const Fields &fields)
{
    if (fields.size() < 4)
        return false;
    const std::optional<qint64> first = parseInteger(fields[1]);
    for (std::size_t column = 1; column < fields.size(); ++column) {
        if (!first || *first > 1 || parseInteger(fields[column]) != *first + qint64(column) - 1)
            return false;
    }
    return true;
}

/// Whole numbers that never repeat, in front of fractions, are ids rather than a dimension.
bool startsWithLabels(std::span<const Fields> rows)
{
    std::set<qint64> ids;
    bool hasFractions = false;
    std::size_t words = 0;
    for (const Fields &row : rows) {
        words += TextLayout::number(row.front()) ? 0 : 1;
        if (const auto id = parseInteger(row.front()))
            ids.insert(*id);
        hasFractions = hasFractions || !std::all_of(row.begin(), row.end(), parseInteger);
    }
    return words > 0 || (ids.size() == rows.size() && hasFractions);
}

std::optional<TextLayout> layoutWithSizes(const FileSample &sample, const std::vector<Fields> &rows,
                                          TextLayout layout)
{
    const Fields &first = rows.front();
    const qint64 count = first.size() == 2 ? parseInteger(first[0]).value_or(-1) : -1;
    const qint64 dimensions = first.size() == 2 ? parseInteger(first[1]).value_or(-1) : -1;
    if (count < 0 || dimensions < 1)
        return std::nullopt;
    layout.linesAbove = 1;
    layout.hasSizes = true;
    layout.count = quint64(count);
    layout.dimensions = quint64(dimensions);

    const auto rest = std::span(rows).subspan(1);
    const auto fits = [&](const Fields &row) {
        return row.size() > layout.dimensions && trailingNumbers(row) >= layout.dimensions;
    };
    if (std::ranges::any_of(rest, fits))
        return layout;
    const std::string_view head = sample.head;
    layout.isBinary = std::ranges::any_of(head, [](unsigned char byte) { return byte < '\t'; }) ||
                      !isValidUtf8(head.substr(0, head.find_last_of(' ')));
    // A very wide vector may not fit in the sample.
    layout.hasVectors = layout.isBinary || (!rest.empty() && trailingNumbers(rest.front()) > LayoutLines);
    // Two whole numbers above more of the kind are a matrix with two columns.
    const bool isMatrix = !rest.empty() && rest.front().size() == 2 && trailingNumbers(rest.front()) == 2;
    return isMatrix && !layout.isBinary ? std::nullopt : std::optional(layout);
}

std::optional<TextLayout> layoutWithoutSizes(const std::vector<Fields> &rows, TextLayout layout)
{
    std::map<std::size_t, std::size_t> rowsByWidth;
    for (const Fields &row : rows) {
        if (row.size() > 1 && trailingNumbers(row) + 1 >= row.size())
            ++rowsByWidth[row.size()];
    }
    // Of widths that are equally common the larger wins, since a last row may be cut short.
    const auto usual = std::max_element(rowsByWidth.rbegin(), rowsByWidth.rend(),
                                        [](const auto &a, const auto &b) { return a.second < b.second; });
    if (usual == rowsByWidth.rend())
        return std::nullopt;
    const std::size_t width = usual->first;
    const auto isVector = [width](const Fields &row) {
        return row.size() >= width && trailingNumbers(row) + 1 >= width;
    };
    layout.linesAbove = std::size_t(std::ranges::find_if(rows, isVector) - rows.begin());
    if (layout.separator != ' ' && layout.linesAbove + 1 < rows.size() &&
        countsColumns(rows[layout.linesAbove]))
        ++layout.linesAbove;
    if (layout.linesAbove > MaxLinesAbove || usual->second * 2 < rows.size() - layout.linesAbove)
        return std::nullopt;

    std::vector<Fields> vectors;
    std::copy_if(rows.begin() + qint64(layout.linesAbove), rows.end(), std::back_inserter(vectors), isVector);
    layout.hasLabels = startsWithLabels(vectors);
    layout.dimensions = layout.hasLabels ? width - 1 : width;
    return layout;
}

/// See TextLayout::columns.
std::vector<std::size_t> columnsToTake(const std::vector<Fields> &rows)
{
    const std::size_t width = rows[rows.size() / 2].size();
    std::vector<std::size_t> texts;
    std::vector<std::size_t> numbers;
    for (std::size_t column = 0; column < width; ++column) {
        const auto isNumber = [column](const Fields &row) {
            return column < row.size() && TextLayout::number(row[column]);
        };
        const auto isText = [&](const Fields &row) { return column < row.size() && !isNumber(row); };
        (std::ranges::count_if(rows, isText) > std::ranges::count_if(rows, isNumber) ? texts : numbers)
            .push_back(column);
    }
    if (texts.empty() || (texts.size() == 1 && texts.front() == 0) || numbers.size() < 2)
        return {};
    // A data frame writes its row numbers first, under an empty heading.
    if (numbers.front() == 0 && rows.front().front().empty())
        numbers.erase(numbers.begin());
    numbers.insert(numbers.begin(), texts.front());
    return numbers;
}

std::vector<Fields> firstFields(const std::vector<std::string_view> &lines, const TextLayout &layout)
{
    std::vector<Fields> rows;
    for (auto line = lines.begin(); line != lines.end() && rows.size() < LayoutLines; ++line) {
        if (Fields row = layout.fields(*line); !row.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

/// Takes the field at the start of \a line off it.
std::string takeField(std::string_view &line, char separator)
{
    // In a tab-separated file a quotation mark is a word like any other.
    const bool mayBeQuoted = separator != '\t' && line.starts_with('"');
    std::string field;
    for (std::size_t at = 1; mayBeQuoted && at < line.size(); ++at) {
        if (line.substr(at).starts_with("\"\"")) {
            ++at;
        } else if (line[at] == '"') {
            line.remove_prefix(std::min(line.find(separator, at), line.size() - 1) + 1);
            return field;
        }
        field += line[at];
    }
    const std::size_t end = std::min(line.find(separator), line.size());
    field = trimmed(line.substr(0, end));
    line.remove_prefix(std::min(end + 1, line.size()));
    return field;
}

} // namespace

std::optional<TextLayout> TextLayout::of(const FileSample &sample)
{
    const std::vector<std::string_view> lines = sample.lines();
    std::optional<TextLayout> best;
    for (const char separator : {'\t', ';', ',', ' '}) {
        TextLayout candidate{.separator = separator};
        const std::vector<Fields> rows = firstFields(lines, candidate);
        if (rows.empty())
            continue;
        if (const auto layout = layoutWithSizes(sample, rows, candidate))
            return layout;
        auto layout = layoutWithoutSizes(rows, candidate);
        if (!layout && separator != ' ') {
            candidate.columns = columnsToTake(rows);
            layout = layoutWithoutSizes(firstFields(lines, candidate), candidate);
        }
        if (layout && (!best || layout->dimensions > best->dimensions))
            best = layout;
    }
    return best;
}

std::vector<std::string> TextLayout::fields(std::string_view line) const
{
    Fields found;
    if (separator == ' ') {
        std::ranges::transform(splitAtBlanks(line), std::back_inserter(found),
                               [](std::string_view run) { return std::string(run); });
        return found;
    }
    while (!line.empty())
        found.push_back(takeField(line, separator));
    while (!found.empty() && found.back().empty())
        found.pop_back();
    if (columns.empty() || found.size() <= std::ranges::max(columns))
        return found;
    Fields taken;
    for (const std::size_t column : columns)
        taken.push_back(found[column]);
    return taken;
}

std::optional<float> TextLayout::number(std::string_view field)
{
    constexpr std::string_view MinusSign = "\u2212";
    if (field.starts_with(MinusSign))
        return number('-' + std::string(field.substr(MinusSign.size())));
    if (field.starts_with('+'))
        field.remove_prefix(1);
    const char *end = field.data() + field.size();
    const fast_float::parse_options options(fast_float::chars_format::general,
                                            field.find(',') == std::string_view::npos ? '.' : ',');
    float value = 0;
    const auto result = fast_float::from_chars_advanced(field.data(), end, value, options);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace semascope
