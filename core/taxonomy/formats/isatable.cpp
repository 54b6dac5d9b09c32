#include "graphfile.h"

#include "pairtable.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

using Row = TableReader::Row;

constexpr double MaxEdgeCount = 1e15;
constexpr std::size_t MaxTermBytes = 500;

struct IsaColumns
{
    std::size_t child = 0;
    std::size_t parent = 1;
    std::optional<std::size_t> count;
    /// Says whether the row's edge holds.
    std::optional<std::size_t> truth;
    bool hasHeader = false;
    /// Whether the header says which term is which.
    bool isNamed = false;
    /// Without a header, a cell beyond these makes a row ambiguous.
    std::size_t width = 2;
};

/// A table without a separator has its cells between blanks.
Row cellsOf(Row row, const TableReader &table)
{
    if (table.columnCount() > 1 || row.size() > 1)
        return row;
    const std::vector<std::string_view> words = splitAtBlanks(row.front());
    return {words.begin(), words.end()};
}

bool startsAsNumber(const std::string &cell)
{
    return !cell.empty() && cell.find_first_not_of("0123456789.,+-eE ") == std::string::npos &&
           cell.find_first_of("0123456789") != std::string::npos;
}

std::optional<IsaColumns> columnsFromHeader(const Row &header)
{
    const auto child = findColumn(header, {"hyponym", "hypo", "child", "narrower", "subclass", "term"});
    const auto parent = findColumn(header, {"hypernym", "hyper", "parent", "broader", "superclass", "is a"});
    IsaColumns columns{.count = findColumn(header, {"count", "frequency", "freq", "weight", "n"}),
                       .truth = findColumn(header, {"label", "status"}),
                       .hasHeader = true,
                       .isNamed = child && parent};
    if (columns.isNamed) {
        columns.child = *child;
        columns.parent = *parent;
    } else if (header.size() < 2 || !(isPairHeader(header[0], header[1]) ||
                                      header[0] + header[1] == "id1id2" || columns.count == 2)) {
        return std::nullopt;
    }
    return columns;
}

IsaColumns columnsOf(const TableReader &table)
{
    std::vector<Row> rows = table.sample();
    for (Row &row : rows)
        row = cellsOf(row, table);
    if (rows.empty())
        return {};
    if (const std::optional<IsaColumns> named = columnsFromHeader(rows.front()))
        return *named;

    const auto isNumeric = [&rows](std::size_t column) {
        return 2 * std::ranges::count_if(rows,
                                         [column](const Row &row) {
                                             return column < row.size() && startsAsNumber(row[column]);
                                         }) >
               std::ssize(rows);
    };
    if (isNumeric(2) && !isNumeric(0))
        return {.count = 2, .width = 3};
    if (!isNumeric(0) || rows.back().size() < 3)
        return {};
    // Numbers in front are ids if they only rise, and otherwise counts, as uniq writes them.
    const auto notRising = [](const Row &first, const Row &second) {
        return parseNumber(first[0]) >= parseNumber(second[0]);
    };
    if (isNumeric(3))
        return {.child = 1, .parent = 2, .count = 3, .width = 4};
    if (std::ranges::adjacent_find(rows, notRising) == rows.end())
        return {.child = 1, .parent = 2, .width = 3};
    return {.child = 1, .parent = 2, .count = 0, .width = 3};
}

/// The row's edge, or why it has none.
struct IsaRow
{
    std::string child;
    std::string parent;
    double count = 1;
    QString fault;
};

IsaRow parseIsaRow(Row row, const IsaColumns &columns, const TableReader &table)
{
    while (!row.empty() && row.back().empty())
        row.pop_back();
    if (!columns.hasHeader && row.size() > columns.width)
        return {.fault = Tr::tr("Ambiguous: too many fields. Put a tab between the two terms.")};
    const auto cell = [&row](std::size_t column) {
        return column < row.size() ? std::string_view(row[column]) : std::string_view();
    };

    IsaRow edge{normalisedTerm(cell(columns.child)), normalisedTerm(cell(columns.parent))};
    if (edge.child.empty() || edge.parent.empty())
        return {.fault = Tr::tr("An edge needs two terms.")};
    if (std::max(edge.child.size(), edge.parent.size()) > MaxTermBytes)
        return {.fault = Tr::tr("A term can have at most %1 bytes.").arg(MaxTermBytes)};
    if (edge.child == edge.parent)
        return {.fault = Tr::tr("A term cannot be a kind of itself.")};
    if (columns.truth) {
        const std::string truth = toLower(cell(*columns.truth));
        if (truth == "false" || truth == "0" || truth == "no" || truth == "rejected")
            return {.fault = Tr::tr("The row says that its edge does not hold.")};
    }
    if (columns.count) {
        // "1.500" is as likely to be fifteen hundred as one and a half.
        const std::string_view text = cell(*columns.count);
        const bool couldGroupThousands = text.size() > 4 && text.size() < 8 && text.front() != '0' &&
                                         text.find_first_of(".,") == text.size() - 4;
        edge.count = couldGroupThousands ? 0 : table.number(text).value_or(0);
        if (float(edge.count) <= 0 || edge.count > MaxEdgeCount)
            return {.fault = Tr::tr("“%1” is not a count above 0, written without thousands separators.")
                                 .arg(toQString(cell(*columns.count)))};
    }
    return edge;
}

bool looksLikeTerm(const std::string &term)
{
    return term.size() <= 60 && std::ranges::count(term, ' ') < 6 && !startsAsNumber(term) &&
           term.find_first_of("{}<>") == std::string::npos && term.find_last_of(".!?") != term.size() - 1;
}

} // namespace

Confidence recogniseIsaTable(const FileSample &sample)
{
    if (sample.isBinary() || sample.files.size() != 1)
        return Confidence::No;
    if (sample.suffix == "taxo")
        return Confidence::Certain;

    QString head;
    for (const std::string_view line : sample.lines())
        head += toQString(line) + '\n';
    Input input = Input::fromBytes(sample.path, head.toUtf8());
    SkippedRows skipped;
    TableReader table(input, skipped);
    const IsaColumns columns = columnsOf(table);
    if (columns.isNamed)
        return Confidence::Certain;

    const std::vector<Row> rows = table.sample();
    const auto edges = std::ranges::count_if(rows, [&](const Row &row) {
        const IsaRow edge = parseIsaRow(cellsOf(row, table), columns, table);
        return edge.fault.isEmpty() && looksLikeTerm(edge.child) && looksLikeTerm(edge.parent);
    });
    if (edges == 0 || 4 * edges < 3 * (std::ssize(rows) - (columns.hasHeader ? 1 : 0)))
        return Confidence::No;
    if (table.columnCount() == 1)
        return edges > 1 ? Confidence::Possible : Confidence::No;
    return Confidence::Likely;
}

GraphFile readIsaTable(const QString &path, const IsaTableOptions &options, Progress &progress)
{
    Input input(path);
    input.decodeText(options.encoding);
    GraphFile file;
    TableReader table(input, file.skipped);
    IsaColumns columns = columnsOf(table);
    if (options.isBroaderFirst && columns.child < columns.parent)
        std::swap(columns.child, columns.parent);
    const std::optional<Row> header = columns.hasHeader ? table.next() : std::nullopt;

    GraphBuilder builder;
    for (std::size_t rows = 0; rows < options.maxRows; ++rows) {
        std::optional<Row> row = table.next();
        if (!row)
            break;
        if (rows % 4096 == 0)
            progress.report(input.fraction());
        const IsaRow edge = row == header ? IsaRow{.fault = Tr::tr("The header is repeated.")}
                                          : parseIsaRow(cellsOf(std::move(*row), table), columns, table);
        if (!edge.fault.isEmpty()) {
            file.skipped.add(table.failure(edge.fault));
            continue;
        }
        builder.add(edge.child, edge.parent, float(edge.count));
        file.hasCounts = file.hasCounts || edge.count != 1;
    }
    if (builder.edges.empty())
        throw file.skipped.nothingUsable(path, Tr::tr("The file holds no is-a pairs."));
    file.graph = builder.finish();
    return file;
}

} // namespace semascope::taxonomy
