#include "pairtable.h"
#include "pairtokens.h"
#include "tablereader.h"
#include "unicode.h"
#include "writtenpairs.h"

#include <QLocale>
#include <QRegularExpression>

namespace semascope::translation {
namespace {

using Cells = TableReader::Row;

constexpr std::string_view Bars = "|||";
constexpr std::size_t SampledRows = 50;

template <typename Items, typename Test>
bool holdsForMost(const Items &items, const Test &test)
{
    return std::size_t(std::ranges::count_if(items, test)) * 2 > std::size(items);
}

/// Only a cell that a spreadsheet had reason to quote: a sentence may well begin and end with quotation
/// marks.
std::string unquotedCell(std::string_view cell, bool isAllQuoted)
{
    if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"'))
        return std::string(cell);
    const std::string_view inside = cell.substr(1, cell.size() - 2);
    QByteArray text(inside.data(), qsizetype(inside.size()));
    const bool hasReason =
        isAllQuoted || text.contains('"') || text.contains(',') || text.contains(';') || text.contains('\n');
    if (!hasReason || text.startsWith(' ') || QByteArray(text).replace("\"\"", "").contains('"'))
        return std::string(cell);
    return text.replace("\"\"", "\"").toStdString();
}

/// The rows of a file in any of the layouts. TableReader is kept for commas and semicolons, since it would
/// read the quotation marks of running text as quoting.
class PairRows
{
public:
    PairRows(Input &input, SkippedRows &skipped)
    {
        const FileSample sample = FileSample::take(input);
        for (const std::string_view separator : {Bars, std::string_view("\t")}) {
            const auto holdsIt = [&](std::string_view line) {
                return line.find(separator) != std::string_view::npos;
            };
            if (m_separator.empty() &&
                std::size_t(std::ranges::count_if(sample.lines(), holdsIt)) * 2 >= sample.lines().size())
                m_separator = separator;
        }
        if (m_separator.empty())
            m_table.emplace(input, skipped);
        else
            m_lines.emplace(input);
    }

    bool hasBars() const { return m_separator == Bars; }
    qint64 lineNumber() const { return m_table ? m_table->lineNumber() : m_lines->lineNumber(); }

    std::optional<Cells> next()
    {
        if (m_table)
            return m_table->next();
        while (const std::optional<std::string_view> line = m_lines->next()) {
            Cells cells = cellsOf(*line);
            if (!hasBars())
                undoQuoting(cells);
            if (!std::ranges::all_of(cells, &std::string::empty))
                return cells;
        }
        return std::nullopt;
    }

private:
    Cells cellsOf(std::string_view line) const
    {
        Cells cells;
        for (std::size_t begin = 0; begin <= line.size();) {
            const std::size_t end = std::min(line.find(m_separator, begin), line.size());
            cells.emplace_back(trimmed(line.substr(begin, end - begin)));
            begin = end + m_separator.size();
        }
        return cells;
    }

    /// A quotation that is left open is taken to hold a line end or a tab only where the row's width says so.
    void undoQuoting(Cells &cells)
    {
        constexpr int MostCellLines = 10;
        const auto isOpen = [](const std::string &cell) {
            return cell.starts_with('"') && std::ranges::count(cell, '"') % 2 == 1;
        };
        for (int lines = 1; cells.size() < m_width && isOpen(cells.back()) && lines < MostCellLines;
             ++lines) {
            const Cells rest = cellsOf(m_lines->next().value_or(""));
            cells.back() += '\n' + rest.front();
            cells.insert(cells.end(), rest.begin() + 1, rest.end());
        }
        const auto open = std::find_if(cells.begin(), cells.end() - 1, isOpen);
        if (m_width > 1 && cells.size() == m_width + 1 && open + 1 != cells.end() && open[1].ends_with('"')) {
            *open += '\n' + open[1];
            cells.erase(open + 1);
        }
        if (m_width < 2 && !cells.front().empty() && !cells.back().empty())
            m_width = cells.size();

        const bool isAllQuoted = std::ranges::all_of(cells, [](const std::string &cell) {
            return cell.empty() || (cell.starts_with('"') && cell.ends_with('"'));
        });
        for (std::string &cell : cells)
            cell = unquotedCell(cell, isAllQuoted);
    }

    std::string_view m_separator;
    /// Of the first row that has several cells.
    std::size_t m_width = 0;
    std::optional<LineReader> m_lines;
    std::optional<TableReader> m_table;
};

std::string_view cellAt(const Cells &cells, std::size_t column)
{
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

bool isLanguageCode(const QString &text)
{
    static const QRegularExpression code("^([a-z]{2,3})([-_][a-z]{2,4})?$");
    const QString language = code.match(text.toLower()).captured(1);
    return !language.isEmpty() && language != "id" &&
           QLocale::codeToLanguage(language) != QLocale::AnyLanguage;
}

/// Which columns hold what, as told from the first rows.
struct PairColumns
{
    std::size_t source = 0;
    std::size_t target = 1;
    std::optional<std::size_t> links;
    /// The row that names the columns, if one does.
    std::optional<std::size_t> header;
    bool namesLanguages = false;

    PairColumns(std::span<const Cells> rows, const QString &from, const QString &to)
    {
        std::vector<std::size_t> textColumns;
        const auto usable = std::ranges::find_if(rows, [](const Cells &cells) {
            return std::ranges::count_if(cells, [](const std::string &cell) { return !cell.empty(); }) > 1;
        });
        if (usable == rows.end())
            return;
        const Cells &first = *usable;
        const std::span<const Cells> body(rows.end() - usable > 1 ? usable + 1 : usable, rows.end());
        for (std::size_t column = 0; column < std::max(first.size(), body.front().size()); ++column) {
            if (column >= 2 && !links && holdsLinks(body, column))
                links = column;
            else if (holdsText(body, column))
                textColumns.push_back(column);
        }

        const auto choose = [&](const QString &wanted, const std::vector<std::string> &usualNames) {
            const std::optional<std::size_t> named =
                findColumn(first, wanted.isEmpty() ? usualNames : std::vector{wanted.toStdString()});
            if (named)
                header = std::size_t(usable - rows.begin());
            if (named || wanted.isEmpty())
                return named;
            if (wanted.toUInt() == 0 || wanted.toUInt() > first.size())
                throw Failure(Tr::tr("The table has no column “%1”.").arg(wanted));
            return std::optional<std::size_t>(wanted.toUInt() - 1);
        };
        const std::optional<std::size_t> chosenSource = choose(from, {"source", "src"});
        const std::optional<std::size_t> chosenTarget = choose(to, {"target", "tgt", "trg", "translation"});
        const auto firstBut = [&](std::optional<std::size_t> taken) {
            const auto found =
                std::ranges::find_if(textColumns, [&](std::size_t column) { return column != taken; });
            return found != textColumns.end() ? *found : std::size_t(taken == 0U);
        };
        source = chosenSource.value_or(firstBut(chosenTarget));
        target = chosenTarget.value_or(firstBut(source));

        const std::string_view left = cellAt(first, source);
        const std::string_view right = cellAt(first, target);
        namesLanguages =
            isPairHeader(left, right) || toLower(right) == "translation" ||
            (left != right && isLanguageCode(toQString(left)) && isLanguageCode(toQString(right)));
        if (namesLanguages ||
            (links && !parseLinks(cellAt(first, *links)) && splitAtBlanks(left).size() == 1))
            header = std::size_t(usable - rows.begin());
    }

    static bool holdsLinks(std::span<const Cells> rows, std::size_t column)
    {
        std::vector<std::string_view> filled;
        for (const Cells &cells : rows) {
            if (!cellAt(cells, column).empty())
                filled.push_back(cells[column]);
        }
        return holdsForMost(filled, [](std::string_view cell) { return parseLinks(cell).has_value(); });
    }

    /// As opposed to numbers, ids and codes of languages.
    static bool holdsText(std::span<const Cells> rows, std::size_t column)
    {
        static const QRegularExpression identifier(R"(^([A-Za-z_.:/-]*\d[\w.:/-]*|)$)");
        const bool isConstant = rows.size() > 2 && std::ranges::all_of(rows, [&](const Cells &cells) {
                                    return cellAt(cells, column) == cellAt(rows.front(), column);
                                });
        return !(isConstant && isLanguageCode(toQString(cellAt(rows.front(), column)))) &&
               !holdsForMost(rows, [&](const Cells &cells) {
                   return toQString(cellAt(cells, column)).contains(identifier);
               });
    }
};

bool looksLikeSentence(std::string_view cell)
{
    static const QRegularExpression ending(R"([.!?。！？؟।]["”’»」]?$)");
    constexpr std::size_t MostTermTokens = 4;
    const std::size_t tokens = tokeniseForAlignment(cell).size();
    return tokens > MostTermTokens || (tokens > 1 && toQString(cell).contains(ending));
}

bool namesTwoLanguages(const QString &path)
{
    static const QRegularExpression codes(R"((?:^|[._ /-])(?=([a-z]{2})[-_]([a-z]{2})(?:[._ -]|$)))");
    for (const QRegularExpressionMatch &match : codes.globalMatch(path.section('/', -1).toLower())) {
        if (isLanguageCode(match.captured(1)) && isLanguageCode(match.captured(2)))
            return true;
    }
    return false;
}

} // namespace

void readPairLines(Input &input, WrittenPairs &written)
{
    input.decodeText(written.option("encoding"));
    PairRows reader(input, written.skipped);
    std::vector<Cells> rows;
    std::vector<qint64> lines;
    for (std::optional<Cells> cells; rows.size() < SampledRows && (cells = reader.next());) {
        rows.push_back(std::move(*cells));
        lines.push_back(reader.lineNumber());
    }
    PairColumns columns(rows, written.option(paralleloption::From), written.option(paralleloption::To));
    // After bars nothing but links may follow, so what cannot be read as links must be reported.
    if (reader.hasBars() && !columns.links &&
        holdsForMost(rows, [](const Cells &cells) { return !cellAt(cells, 2).empty(); }) &&
        std::max(columns.source, columns.target) < 2)
        columns.links = 2;
    // Running text has commas too, but not as many in every line.
    const bool isTable = holdsForMost(rows, [&](const Cells &cells) { return cells.size() > 1; });
    if (!isTable || columns.source == columns.target)
        throw Failure::inFile(
            input.name(),
            Tr::tr(
                "The file has no two columns of sentences. If the translation is in a file of its own, name that too."));
    written.format =
        reader.hasBars()
            ? Tr::tr("lines of “source ||| target”")
            : Tr::tr("a table, from column %1 to column %2").arg(columns.source + 1).arg(columns.target + 1);
    written.hasLinks = columns.links.has_value();

    const auto add = [&](const Cells &cells, qint64 line) {
        written.add({.source = {std::string(cellAt(cells, columns.source))},
                     .target = {std::string(cellAt(cells, columns.target))},
                     .links = columns.links ? std::string(cellAt(cells, *columns.links)) : std::string(),
                     .line = line},
                    input);
    };
    for (std::size_t row = 0; row < rows.size() && !written.isFull(); ++row) {
        if (row != columns.header)
            add(rows[row], lines[row]);
    }
    for (std::optional<Cells> cells; !written.isFull() && (cells = reader.next());)
        add(*cells, reader.lineNumber());
}

// Two columns of text could as well be titles and documents, and two of words a dictionary. So a table needs
// links, or sentences of like length together with a sign that they are in two languages.
Confidence recognisePairLines(const FileSample &sample)
{
    std::string head;
    for (const std::string_view line : sample.lines())
        head.append(line).push_back('\n');
    Input input = Input::fromBytes(sample.path, toQString(head).toUtf8());
    SkippedRows skipped;
    PairRows reader(input, skipped);
    std::vector<Cells> rows;
    for (std::optional<Cells> cells; rows.size() < SampledRows && (cells = reader.next());)
        rows.push_back(std::move(*cells));

    const PairColumns columns(rows, {}, {});
    if (columns.header)
        rows.erase(rows.begin(), rows.begin() + std::ptrdiff_t(*columns.header) + 1);
    const auto hasBothSides = [&](const Cells &cells) {
        return !cellAt(cells, columns.source).empty() && !cellAt(cells, columns.target).empty();
    };
    if (!holdsForMost(rows, hasBothSides))
        return Confidence::No;
    if (reader.hasBars())
        return holdsForMost(rows, [](const Cells &cells) { return cells.size() <= 3; }) ? Confidence::Certain
                                                                                        : Confidence::No;

    const bool hasSentences = holdsForMost(rows, [&](const Cells &cells) {
        constexpr std::size_t MostRatio = 4;
        const std::string_view source = cellAt(cells, columns.source);
        const std::string_view target = cellAt(cells, columns.target);
        return looksLikeSentence(source) && looksLikeSentence(target) &&
               std::max(source.size(), target.size()) <= MostRatio * std::min(source.size(), target.size());
    });
    const bool hasManyLinks = columns.links && holdsForMost(rows, [&](const Cells &cells) {
                                  return splitAtBlanks(cellAt(cells, *columns.links)).size() > 1;
                              });
    const bool isFromTatoeba = holdsForMost(rows, [](const Cells &cells) {
        return cellAt(cells, 2).find("Attribution: tatoeba.org") != std::string_view::npos;
    });
    const bool isParallel = hasManyLinks || isFromTatoeba ||
                            (hasSentences && (columns.namesLanguages || namesTwoLanguages(sample.path)));
    return isParallel ? Confidence::Certain : Confidence::No;
}

} // namespace semascope::translation
