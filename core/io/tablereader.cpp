#include "tablereader.h"

#include "translate.h"
#include "unicode.h"

#include <algorithm>
#include <map>

namespace semascope {
namespace {

constexpr std::size_t SampleRows = 50;
constexpr std::size_t MaxTitleRows = 5;

std::size_t filledCells(const TableReader::Row &row)
{
    return std::ranges::count_if(row, [](const std::string &cell) { return !cell.empty(); });
}

} // namespace

TableReader::TableReader(Input &input, SkippedRows &skipped) : m_reader(input)
{
    chooseSeparator();
    while (m_records.size() < SampleRows) {
        std::optional<Record> record = takeRecord();
        if (!record)
            break;
        m_records.push_back(std::move(*record));
    }
    skipTitle(skipped);
}

/// The separator that gives the most rows one and the same width; in a tie, the one least likely in prose.
void TableReader::chooseSeparator()
{
    // Excel's way of naming it.
    if (fetchLine(0) && m_lines.front().size() == 5 && m_lines.front().starts_with("sep="))
        m_lines.pop_front();

    double bestShare = 0;
    for (const char candidate : {'\t', ';', ',', '|'}) {
        std::map<std::size_t, int> rowsByWidth;
        std::size_t rows = 0;
        for (std::size_t line = 0; rows < SampleRows; ++rows) {
            const std::optional<Record> record = parseRecord(line, candidate);
            if (!record)
                break;
            ++rowsByWidth[record->cells.size()];
        }
        for (const auto &[width, count] : rowsByWidth) {
            const double share = count / double(rows);
            if (width > 1 && share >= 0.4 && share > bestShare) {
                bestShare = share;
                m_separator = candidate;
                m_columnCount = width;
            }
        }
    }
    m_separatorIsChosen = true;
}

void TableReader::skipTitle(SkippedRows &skipped)
{
    const auto isTableRow = [this](const Record &record) {
        return record.cells.size() >= m_columnCount && filledCells(record.cells) > 1;
    };
    const auto titleRows = std::size_t(std::ranges::find_if(m_records, isTableRow) - m_records.begin());
    if (m_columnCount == 1 || titleRows > MaxTitleRows || titleRows == m_records.size())
        return;
    for (std::size_t row = 0; row < titleRows; ++row) {
        m_lineNumber = m_records.front().line;
        skipped.add(failure(Tr::tr("Taken for a title above the table.")));
        m_records.pop_front();
    }
}

bool TableReader::fetchLine(std::size_t index)
{
    while (m_lines.size() <= index) {
        const std::optional<std::string_view> line = m_reader.next();
        if (!line)
            return false;
        m_lines.emplace_back(*line);
    }
    return true;
}

/// The first record with content at or after m_lines[line]. Moves \a line past it.
std::optional<TableReader::Record> TableReader::parseRecord(std::size_t &line, char separator)
{
    while (fetchLine(line)) {
        Record record{.line = m_reader.lineNumber() - qint64(m_lines.size() - line) + 1};
        for (std::size_t column = 0; column <= m_lines[line].size(); ++column) {
            if (const std::optional<std::string> quoted = parseQuoted(line, column, separator)) {
                record.cells.emplace_back(trimmed(*quoted));
                continue;
            }
            const std::string_view rest = std::string_view(m_lines[line]).substr(column);
            const std::string_view cell = rest.substr(0, rest.find(separator));
            record.cells.emplace_back(trimmed(cell));
            column += cell.size();
        }
        ++line;
        if (filledCells(record.cells) > 0)
            return record;
    }
    return std::nullopt;
}

/// The cell at the given place if it is properly quoted, leaving the place at its end. A quotation mark that
/// merely opens the text, as is usual in tab-separated files, is not quoting.
std::optional<std::string> TableReader::parseQuoted(std::size_t &line, std::size_t &column, char separator)
{
    std::size_t at = m_lines[line].find_first_not_of(' ', column);
    if (at == std::string::npos || m_lines[line][at] != '"')
        return std::nullopt;
    ++at;

    std::string cell;
    for (std::size_t current = line; cell.size() <= MaxRecordBytes && fetchLine(current);) {
        const std::string &text = m_lines[current];
        const std::size_t quote = text.find('"', at);
        cell.append(text, at, quote - at);
        if (quote == std::string::npos) {
            cell += '\n';
            ++current;
            at = 0;
        } else if (text[quote + 1] == '"') {
            cell += '"';
            at = quote + 2;
        } else {
            const std::size_t end = std::min(text.find_first_not_of(' ', quote + 1), text.size());
            if (end < text.size() && text[end] != separator)
                return std::nullopt;
            line = current;
            column = end;
            return cell;
        }
    }
    if (!m_separatorIsChosen || separator == '\t')
        return std::nullopt;
    m_lineNumber = m_reader.lineNumber() - qint64(m_lines.size() - line) + 1;
    throw failure(
        cell.size() > MaxRecordBytes
            ? Tr::tr("One line or record may hold 256 MiB at most.")
            : Tr::tr("A quotation mark opens a cell and none closes it. The file may be cut short."));
}

std::optional<TableReader::Record> TableReader::takeRecord()
{
    std::size_t used = 0;
    std::optional<Record> record = parseRecord(used, m_separator);
    m_lines.erase(m_lines.begin(), m_lines.begin() + std::ptrdiff_t(used));
    if (record) {
        // Spreadsheets leave empty cells at the end of a row.
        Row &cells = record->cells;
        while (cells.size() > m_columnCount && cells.back().empty())
            cells.pop_back();
        cells.resize(std::max(cells.size(), m_columnCount));
    }
    return record;
}

std::optional<TableReader::Row> TableReader::next()
{
    std::optional<Record> record;
    if (m_records.empty()) {
        record = takeRecord();
    } else {
        record = std::move(m_records.front());
        m_records.pop_front();
    }
    if (!record)
        return std::nullopt;
    m_lineNumber = record->line;
    return std::move(record->cells);
}

std::vector<TableReader::Row> TableReader::sample() const
{
    std::vector<Row> rows;
    std::ranges::transform(m_records, std::back_inserter(rows), &Record::cells);
    return rows;
}

std::optional<double> TableReader::number(std::string_view cell) const
{
    // Where cells are divided by semicolons, the comma is the usual decimal mark and the stop groups
    // thousands.
    const std::size_t groupMark = cell.find(m_separator == ';' ? '.' : ',');
    if (groupMark >= 1 && groupMark <= 3 && cell.size() - groupMark == 4 && !cell.starts_with('0'))
        return std::nullopt;
    const std::size_t comma = cell.find(',');
    return comma == std::string_view::npos ? parseNumber(cell)
                                           : parseNumber(std::string(cell).replace(comma, 1, "."));
}

Failure TableReader::failure(const QString &cause) const
{
    return Failure::atLine(m_reader.input().name(), m_lineNumber, cause);
}

std::optional<std::size_t> findColumn(const TableReader::Row &header, const std::vector<std::string> &names)
{
    const auto spelling = [](const std::string &name) {
        std::string key = foldedKey(name);
        std::ranges::replace(key, '_', ' ');
        return key;
    };
    for (const std::string &name : names) {
        if (const auto it = std::ranges::find(header, spelling(name), spelling); it != header.end())
            return std::size_t(it - header.begin());
    }
    return std::nullopt;
}

} // namespace semascope
