#pragma once

#include "linereader.h"
#include "skippedrows.h"

#include <deque>
#include <vector>

namespace semascope {

/// Reads a delimited table as people save it: tabs, commas, semicolons or bars; quoted cells over several
/// lines; empty rows; a title above the table. Cells are trimmed. Whether the first row is a header is for
/// the caller to say.
class TableReader
{
public:
    using Row = std::vector<std::string>;

    /// Four times what a spreadsheet holds.
    static constexpr std::size_t MaxColumns = 65'536;

    /// Rows above the table are counted in \a skipped.
    TableReader(Input &input, SkippedRows &skipped);

    /// The next row that is not empty, with at least columnCount() cells.
    std::optional<Row> next();
    /// The same into \a row, whose memory is used again. False at the end.
    bool read(Row &row);

    /// The rows that next() will give first, as far as they were read to find the separator.
    std::vector<Row> sample() const;

    /// The usual width of the first rows; 1 if no separator was found.
    std::size_t columnCount() const { return m_columnCount; }
    char separator() const { return m_separator; }

    /// Reads a decimal comma too, unless it could as well group thousands, as in "1,234".
    std::optional<double> number(std::string_view cell) const;

    /// Where the row last given begins.
    qint64 lineNumber() const { return m_lineNumber; }
    Failure failure(const QString &cause) const;

private:
    struct Record
    {
        Row cells;
        qint64 line = 0;
    };

    void chooseSeparator();
    void skipTitle(SkippedRows &skipped);
    bool takeRow(Row &cells);

    Input &m_input;
    /// The sample, until it has been handed out.
    std::deque<Record> m_records;
    char m_separator = '\t';
    bool m_hasDecimalCommas = false;
    std::size_t m_columnCount = 1;
    qint64 m_lineNumber = 0;
    qint64 m_linesTaken = 0;
    std::size_t m_bytesTaken = 0;
};

/// The column whose header is one of \a names, which are in lower case. Case, and "_" against " ", do not
/// matter. Earlier names are preferred.
std::optional<std::size_t> findColumn(const TableReader::Row &header, const std::vector<std::string> &names);

} // namespace semascope
