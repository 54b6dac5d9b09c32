#include "tablereader.h"

#include "cellnumbers.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>
#include <map>
#include <span>

namespace semascope {
namespace {

constexpr std::size_t SampleRows = 50;
/// Long rows end the sample sooner.
constexpr std::size_t TableSampleBytes = std::size_t(16) << 20;
constexpr std::size_t MaxTitleRows = 5;

std::size_t filledCells(const TableReader::Row &row)
{
    return std::ranges::count_if(row, [](const std::string &cell) { return !cell.empty(); });
}

/// Whether the first row has gaps and the second plainly is the header: it has words above a column of
/// numbers.
bool namesGroupsOfColumns(std::span<const TableReader::Row> rows, char separator)
{
    const auto isNumber = [separator](const std::string &cell) {
        return numberInCell(cell, separator).has_value();
    };
    if (rows.size() < 4 || rows[0].front().empty() || filledCells(rows[0]) >= filledCells(rows[1]) ||
        filledCells(rows[1]) < rows[1].size() || std::ranges::any_of(rows[0], isNumber) ||
        std::ranges::any_of(rows[1], isNumber))
        return false;
    for (std::size_t column = 0; column < rows[1].size(); ++column) {
        if (std::ranges::all_of(rows.subspan(2), [&](const TableReader::Row &row) {
                return column < row.size() && isNumber(row[column]);
            }))
            return true;
    }
    return false;
}

bool hasDecimalComma(std::string_view cell, char separator)
{
    const std::size_t mark = cell.find_last_of(",.");
    return mark != std::string_view::npos && cell[mark] == ',' && cell.find(',') == mark &&
           numberInCell(cell, separator);
}

bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// Cuts the record at the start of a text into cells.
class RecordScan
{
public:
    RecordScan(std::string_view text, char separator, TableReader::Row &cells)
        : m_text(text), m_separator(separator)
    {
        std::size_t count = 0;
        do {
            std::string &cell = count < cells.size() ? cells[count] : cells.emplace_back();
            if (!takeQuoted(cell))
                takePlain(cell);
        } while (++count <= TableReader::MaxColumns && take(separator));
        cells.resize(count);
        take('\r');
        take('\n');
    }

    /// With its line end.
    std::string_view record() const { return m_text.substr(0, m_at); }
    qint64 lines() const { return m_lines; }
    /// Whether a quotation mark opened a cell and the text ended first. It was then read as a letter.
    bool hasOpenQuote() const { return m_hasOpenQuote; }

private:
    bool take(char byte)
    {
        const bool isThere = m_at < m_text.size() && m_text[m_at] == byte;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    bool endsCell(std::size_t at) const
    {
        return at == m_text.size() || m_text[at] == m_separator || isLineEnd(m_text[at]);
    }

    std::size_t afterSpaces(std::size_t at) const
    {
        while (at < m_text.size() && m_text[at] == ' ')
            ++at;
        return at;
    }

    void takePlain(std::string &cell)
    {
        std::size_t end = m_at;
        while (!endsCell(end))
            ++end;
        cell = trimmed(m_text.substr(m_at, end - m_at));
        m_at = end;
    }

    /// A quotation mark that merely opens the text, as is usual in tab-separated files, is not quoting.
    bool takeQuoted(std::string &cell)
    {
        const std::size_t opening = afterSpaces(m_at);
        if (opening == m_text.size() || m_text[opening] != '"')
            return false;
        std::size_t closing = m_text.find('"', opening + 1);
        while (closing != std::string_view::npos && m_text.substr(closing).starts_with("\"\""))
            closing = m_text.find('"', closing + 2);
        m_hasOpenQuote = m_hasOpenQuote || closing == std::string_view::npos;
        if (closing == std::string_view::npos || !endsCell(afterSpaces(closing + 1)))
            return false;

        cell.clear();
        cell.reserve(closing - opening - 1);
        for (std::size_t at = opening + 1; at < closing; ++at) {
            const char byte = m_text[at];
            at += byte == '"' || (byte == '\r' && m_text[at + 1] == '\n') ? 1 : 0;
            m_lines += isLineEnd(byte) ? 1 : 0;
            cell += isLineEnd(byte) ? '\n' : byte;
        }
        if (const std::string_view content = trimmed(cell); content.size() < cell.size())
            cell = std::string(content);
        m_at = afterSpaces(closing + 1);
        return true;
    }

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    qint64 m_lines = 1;
    bool m_hasOpenQuote = false;
};

/// The record that starts \a offset bytes ahead, looking only as far as it takes, and consuming nothing.
RecordScan scanAhead(Input &input, std::size_t offset, char separator, TableReader::Row &cells)
{
    constexpr std::size_t Farthest = MaxRecordBytes + 3;
    for (std::size_t wanted = 4096;; wanted = std::min(wanted * 2, Farthest)) {
        const std::string_view text = input.peek(offset + wanted).substr(offset);
        const RecordScan scan(text, separator, cells);
        if (text.size() < wanted || wanted == Farthest ||
            (scan.record().size() < wanted && !scan.hasOpenQuote()))
            return scan;
    }
}

} // namespace

TableReader::TableReader(Input &input, SkippedRows &skipped) : m_input(input)
{
    m_input.decodeText();
    chooseSeparator();
    for (Row cells; m_records.size() < SampleRows && takeRow(cells);) {
        m_records.push_back({std::exchange(cells, {}), m_lineNumber});
        if (m_bytesTaken > TableSampleBytes)
            break;
    }
    m_lineNumber = 0;
    skipTitle(skipped);
    m_hasDecimalCommas = std::ranges::any_of(m_records, [this](const Record &record) {
        return std::ranges::any_of(
            record.cells, [this](const std::string &cell) { return hasDecimalComma(cell, m_separator); });
    });
}

/// The separator that gives the most rows one and the same width; in a tie, the one least likely in prose.
void TableReader::chooseSeparator()
{
    // Excel's way of naming it.
    if (const std::string_view start = m_input.peek(7);
        start.starts_with("sep=") && start.size() > 5 && isLineEnd(start[5])) {
        m_input.skip(start.ends_with("\r\n") ? 7 : 6);
        ++m_linesTaken;
    }

    double bestShare = 0;
    Row cells;
    for (const char candidate : {'\t', ';', ',', '|'}) {
        std::map<std::size_t, int> rowsByWidth;
        std::size_t rows = 0;
        for (std::size_t offset = 0; rows < SampleRows && offset <= TableSampleBytes;) {
            const RecordScan scan = scanAhead(m_input, offset, candidate, cells);
            const std::size_t size = scan.record().size();
            // The lines of a quoted cell that is cut off say nothing against the even rows before it.
            const bool isCutOff = scan.hasOpenQuote() && candidate != '\t' && bestShare == 0 &&
                                  rowsByWidth.size() == 1 && rowsByWidth.begin()->first > 1;
            if (size == 0 || cells.size() > MaxColumns || isCutOff)
                break;
            if (size > MaxRecordBytes + 2)
                return;
            offset += size;
            if (filledCells(cells) > 0) {
                ++rowsByWidth[cells.size()];
                ++rows;
            }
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
}

void TableReader::skipTitle(SkippedRows &skipped)
{
    const auto isTableRow = [this](const Record &record) {
        return record.cells.size() >= m_columnCount && filledCells(record.cells) > 1;
    };
    auto titleRows = std::size_t(std::ranges::find_if(m_records, isTableRow) - m_records.begin());
    if (m_columnCount == 1 || titleRows > MaxTitleRows || titleRows == m_records.size())
        return;
    if (namesGroupsOfColumns(std::span<const Row>(sample()).subspan(titleRows), m_separator))
        ++titleRows;
    for (std::size_t row = 0; row < titleRows; ++row) {
        m_lineNumber = m_records.front().line;
        skipped.add(failure(Tr::tr("Taken for a title above the table.")));
        m_records.pop_front();
    }
}

/// The file's next row with content.
bool TableReader::takeRow(Row &cells)
{
    do {
        if (m_input.atEnd())
            return false;
        const RecordScan scan = scanAhead(m_input, 0, m_separator, cells);
        const std::string_view record = scan.record();
        m_lineNumber = m_linesTaken + 1;
        if (!isValidUtf8(record) && record.size() <= MaxRecordBytes + 2)
            throw failure(notUtf8Message());
        const bool isUnclosed = scan.hasOpenQuote() && m_separator != '\t';
        if (record.size() > MaxRecordBytes + 2 ||
            (isUnclosed && m_input.peek(MaxRecordBytes).size() == MaxRecordBytes))
            throw failure(Tr::tr("One line or record may hold 256 MiB at most."));
        if (isUnclosed)
            throw failure(
                Tr::tr("A quotation mark opens a cell and none closes it. The file may be cut short."));
        if (cells.size() > MaxColumns)
            throw failure(Tr::tr("A table may have 65,536 columns at most."));
        m_linesTaken += scan.lines();
        m_bytesTaken += record.size();
        m_input.skip(record.size());
    } while (std::ranges::all_of(cells, &std::string::empty));

    // Spreadsheets leave empty cells at the end of a row.
    while (cells.size() > m_columnCount && cells.back().empty())
        cells.pop_back();
    cells.resize(std::max(cells.size(), m_columnCount));
    return true;
}

bool TableReader::read(Row &row)
{
    if (m_records.empty())
        return takeRow(row);
    row = std::move(m_records.front().cells);
    m_lineNumber = m_records.front().line;
    m_records.pop_front();
    return true;
}

std::optional<TableReader::Row> TableReader::next()
{
    Row row;
    row.reserve(m_columnCount);
    return read(row) ? std::optional(std::move(row)) : std::nullopt;
}

std::vector<TableReader::Row> TableReader::sample() const
{
    std::vector<Row> rows;
    std::ranges::transform(m_records, std::back_inserter(rows), &Record::cells);
    return rows;
}

std::optional<double> TableReader::number(std::string_view cell) const
{
    // Beside "9,5", "1.500" is as doubtful as it is between semicolons.
    if (m_hasDecimalCommas && !numberInCell(cell, ';'))
        return std::nullopt;
    return numberInCell(cell, m_separator);
}

Failure TableReader::failure(const QString &cause) const
{
    return m_lineNumber > 0 ? Failure::atLine(m_input.name(), m_lineNumber, cause)
                            : Failure::inFile(m_input.name(), cause);
}

std::optional<std::size_t> findColumn(const TableReader::Row &header, const std::vector<std::string> &names)
{
    const auto spelling = [](const std::string &name) {
        std::string key = foldedKey(name);
        std::erase_if(key, [](char byte) { return byte == '_' || byte == ' '; });
        return key;
    };
    for (const std::string &name : names) {
        if (const auto it = std::ranges::find(header, spelling(name), spelling); it != header.end())
            return std::size_t(it - header.begin());
    }
    return std::nullopt;
}

} // namespace semascope
